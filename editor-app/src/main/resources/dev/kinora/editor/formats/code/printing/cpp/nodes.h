//: frameSprite
inline Sprite* frameSprite(const std::string& image)
{
    return Sprite::createWithSpriteFrame(spriteFrame(image));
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

//: clippingBox
inline ClippingNode* clippingBox(const Size& size)
{
    return ClippingNode::create(LayerColor::create(Color4B::WHITE, size.width, size.height));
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
