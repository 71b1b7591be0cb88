//: logMissingArt
inline void logMissingArt(const std::string& path)
{
#ifdef AX_VERSION
    print("Kinora: cannot find \"%s\"", path.c_str());
#else
    log("Kinora: cannot find \"%s\"", path.c_str());
#endif
}

//: frameSprite
// The sprite is empty if its picture is not found.
inline Sprite* frameSprite(const std::string& image)
{
    auto frame = spriteFrame(image);
    if (!frame) logMissingArt(image);
    auto sprite = frame ? Sprite::createWithSpriteFrame(frame) : Sprite::create();
    sprite->setAnchorPoint(Vec2(0.5f, 0.5f));  // An atlas may suggest another.
    return sprite;
}

//: ttfLabel
// A system font stands in for a file that is not found.
inline Label* ttfLabel(const std::string& text, const std::string& file, float size)
{
    if (auto made = Label::createWithTTF(text, file, size)) return made;
    logMissingArt(file);
    return Label::createWithSystemFont(text, "Arial", size);
}

//: bitmapLabel
// A system font stands in for a file that is not found.
inline Label* bitmapLabel(const std::string& file, const std::string& text)
{
    auto made = FileUtils::getInstance()->isFileExist(file) ? Label::createWithBMFont(file, text) : nullptr;
    if (!made) logMissingArt(file);
    return made ? made : Label::createWithSystemFont(text, "Arial", 24);
}

//: SystemLabel
// The engine outlines a system font only on phones, and does not colour it on Linux. This label does both everywhere.
class SystemLabel : public Label
{
public:
    void enableOutline(const Color4B& color, int size)
    {
        _edgeColor = color;
        _edgeSize = size;
        _contentDirty = true;
    }

    void updateContent() override
    {
        Label::updateContent();
        if (!_textSprite) return;
        const float density = Director::getInstance()->getContentScaleFactor();
        auto style = _getFontDefinition();
        style._fontFillColor = Color3B(255, 255, 255);
        style._fontSize *= density;
        style._dimensions = style._dimensions * density;
        const int sides[] = {1, 3, 2};
        auto alignment = static_cast<Device::TextAlign>(16 * sides[int(_vAlignment)] + sides[int(_hAlignment)]);
        int columns = 0, rows = 0;
        bool premultiplied = false;
        auto glyphs = Device::getTextureDataForText(_utf8Text.c_str(), style, alignment, columns, rows, premultiplied);
        if (glyphs.isNull()) return;
        const int reach = int(_edgeSize * density + 0.5f);
        showGlyphs(glyphs.getBytes(), columns, rows, reach);
        _textSprite->setPosition(-reach / density, -reach / density);
    }

private:
    void showGlyphs(const unsigned char* glyphs, int columns, int rows, int reach)
    {
        const int stride = columns + 2 * reach, count = stride * (rows + 2 * reach);
        std::vector<float> inked(count), edged(count);
        for (int at = 0; at < columns * rows; ++at) {
            const int middle = (at / columns + reach) * stride + at % columns + reach;
            inked[middle] = glyphs[4 * at + 3] / 255.0f;
            for (int dy = -reach; dy <= reach && reach > 0 && inked[middle] > 0; ++dy) {
                for (int dx = -reach; dx <= reach; ++dx) {
                    auto& spread = edged[middle + dy * stride + dx];
                    spread = clampf(reach + inked[middle] - Vec2(dx, dy).length(), spread, 1);
                }
            }
        }
        std::vector<unsigned char> pixels;
        for (int at = 0; at < count; ++at) {
            auto mixed = [&](int inside, int outside) {
                return static_cast<unsigned char>(inside * inked[at] + outside * edged[at] * (1 - inked[at]));
            };
            pixels.insert(pixels.end(), {mixed(_textColor.r, _edgeColor.r), mixed(_textColor.g, _edgeColor.g),
                                         mixed(_textColor.b, _edgeColor.b), mixed(255, 255)});
        }
        auto image = new Image();
        image->initWithRawData(pixels.data(), pixels.size(), stride, count / stride, 8, true);
        auto texture = new Texture2D();
        texture->initWithImage(image);
        _textSprite->setTexture(texture);
        _textSprite->setTextureRect(Rect(Vec2(0, 0), texture->getContentSize()));
        _textSprite->setBlendFunc(_blendFunc);
        texture->release();
        image->release();
    }

    Color4B _edgeColor = Color4B::WHITE;
    int _edgeSize = 0;
};

//: systemLabel
inline SystemLabel* systemLabel(const std::string& text, const std::string& fontName, float size)
{
    auto made = new SystemLabel();
    made->autorelease();
    made->setSystemFontName(fontName);
    made->setSystemFontSize(size);
    made->setString(text);
    return made;
}

//: slicedSprite
// An empty middle stands for the middle third.
inline Sprite* slicedSprite(const std::string& image, const Rect& middle)
{
    auto sprite = frameSprite(image);
    const float third = 1.0f / 3;
    if (middle.equals(Rect::ZERO)) sprite->setCenterRectNormalized(Rect(third, third, third, third));
    else sprite->setCenterRect(middle);
    return sprite;
}

//: rectSprite
inline Sprite* rectSprite(const Size& size)
{
    auto sprite = Sprite::create();
    sprite->setTextureRect(Rect(0, 0, size.width, size.height));
    return sprite;
}

//: discSprite
// A white disc, which its content size stretches into an ellipse.
inline Sprite* discSprite()
{
    auto textures = Director::getInstance()->getTextureCache();
    auto texture = textures->getTextureForKey("/kinora-disc");
    if (!texture) {
        const int radius = 128, side = 2 * radius;
        std::vector<unsigned char> pixels;
        for (int at = 0; at < side * side; ++at) {
            float inside = radius - Vec2(at % side - radius + 0.5f, at / side - radius + 0.5f).length();
            pixels.insert(pixels.end(), 4, static_cast<unsigned char>(255 * clampf(inside, 0, 1)));
        }
        auto image = new Image();
        image->initWithRawData(pixels.data(), pixels.size(), side, side, 8, true);
        texture = textures->addImage(image, "/kinora-disc");
        image->release();
    }
    return Sprite::createWithTexture(texture);
}

//: ClippingBox
// Shows its children only within its content size, as that changes too.
class ClippingBox : public ClippingNode
{
public:
    ClippingBox() { init(LayerColor::create(Color4B::WHITE, 0, 0)); }

    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override
    {
        getStencil()->setContentSize(getContentSize());
        ClippingNode::visit(renderer, parentTransform, parentFlags);
    }

    // Draws some children of another node, within that node's content size.
    void visitFor(Node* owner, const Vector<Node*>& some, Renderer* renderer, const Mat4& transform, uint32_t flags)
    {
        setContentSize(owner->getContentSize());
        setCameraMask(owner->getCameraMask());
        _children = some;
        visit(renderer, transform, flags);
        _children.clear();
    }
};

//: clippingNode
inline ClippingBox* clippingNode()
{
    auto made = new ClippingBox();
    made->autorelease();
    return made;
}

//: Clipping
// A sprite, label, progress timer or emitter that clips its children, but not itself. It starts as a copy of a new one.
template <class Drawn>
class Clipping : public Drawn
{
public:
    explicit Clipping(Sprite* model)
    {
        this->initWithSpriteFrame(model->getSpriteFrame());
        this->setAnchorPoint(Vec2(0.5f, 0.5f));
        this->setCenterRectNormalized(model->getCenterRectNormalized());
    }

    explicit Clipping(Label* model)
    {
        this->setSystemFontName(model->getSystemFontName());
        this->setSystemFontSize(model->getSystemFontSize());
        if (!model->getBMFontFilePath().empty()) this->setBMFontFilePath(model->getBMFontFilePath());
        if (!model->getTTFConfig().fontFilePath.empty()) this->setTTFConfig(model->getTTFConfig());
        this->setString(model->getString());
    }

    explicit Clipping(ProgressTimer* model) { this->initWithSprite(model->getSprite()); }

    explicit Clipping(ParticleSystem* model) { this->loadEffect(static_cast<Drawn*>(model)->getEffectPath()); }

    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override
    {
        if (!this->isVisible()) return;
        this->getContentSize();  // Lays out a label.
        const uint32_t flags = this->processParentFlags(parentTransform, parentFlags);
        this->sortAllChildren();
        const Vector<Node*> all = this->_children;
        Vector<Node*> drawnBefore, drawnAfter;
        for (auto child : all) (child->getLocalZOrder() < 0 ? drawnBefore : drawnAfter).pushBack(child);

        _clipBefore->visitFor(this, drawnBefore, renderer, this->_modelViewTransform, flags);
        this->_children.clear();
        Drawn::visit(renderer, parentTransform, flags);
        this->_children = all;
        _clipAfter->visitFor(this, drawnAfter, renderer, this->_modelViewTransform, flags);
    }

private:
    RefPtr<ClippingBox> _clipBefore = clippingNode(), _clipAfter = clippingNode();
};

//: clipping
template <class Drawn>
Drawn* clipping(Drawn* model)
{
    auto made = new Clipping<Drawn>(model);
    made->autorelease();
    return made;
}

//: premultiply
// A frame animation keeps a sprite's blend, but each JPEG frame stops its colours from fading. This suits all pictures.
inline void premultiply(Sprite* sprite)
{
    sprite->setBlendFunc(BlendFunc::ALPHA_PREMULTIPLIED);
    sprite->setOpacityModifyRGB(true);
    // A timer would miss the first frame.
    struct EveryFrame : Component
    {
        void update(float) override { static_cast<Sprite*>(getOwner())->setOpacityModifyRGB(true); }
    };
    auto keeper = new EveryFrame();
    keeper->setName("premultiply");
    sprite->addComponent(keeper);
    keeper->release();
}

//: addLight
// Adds colour times alpha, once. The source factor that the engine chose already suits the picture, premultiplied or not.
template <class Drawn>
void addLight(Drawn* node)
{
    node->getContentSize();  // A label resets its blend when it is first laid out.
    node->setBlendFunc({node->getBlendFunc().src, BlendFunc::ADDITIVE.dst});
}

//: blendWith
// Takes OpenGL's numbers for the factors.
template <class Drawn>
void blendWith(Drawn* node, int source, int destination)
{
    node->getContentSize();  // A label resets its blend when it is first laid out.
#if defined(AX_VERSION) || COCOS2D_VERSION >= 0x00040000
    node->setBlendFunc({utils::toBackendBlendFactor(source), utils::toBackendBlendFactor(destination)});
#else
    node->setBlendFunc({static_cast<unsigned>(source), static_cast<unsigned>(destination)});
#endif
}
