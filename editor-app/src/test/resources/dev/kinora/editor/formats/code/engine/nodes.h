// Nodes, which keep what actions change. A node counts as being in the scene until it is removed from a parent.
#pragma once

#include "art.h"

namespace cocos2d {

#ifdef AX_VERSION
// As in version 4, the factors have numbers of their own.
enum class BlendFactor : unsigned {};
namespace utils { inline BlendFactor toBackendBlendFactor(int gl) { return BlendFactor(gl); } }
#else
using BlendFactor = unsigned;
#endif
struct BlendFunc {
    BlendFactor src, dst;
    static const BlendFunc ADDITIVE, ALPHA_PREMULTIPLIED;
};
const BlendFunc BlendFunc::ADDITIVE{BlendFactor(770), BlendFactor(1)};
const BlendFunc BlendFunc::ALPHA_PREMULTIPLIED{BlendFactor(1), BlendFactor(771)};
struct Blended {
    BlendFunc _blendFunc{BlendFactor(1), BlendFactor(771)};
    void setBlendFunc(const BlendFunc& given) { _blendFunc = given; }
    const BlendFunc& getBlendFunc() const { return _blendFunc; }
};
enum class TextHAlignment { CENTER, RIGHT };
enum class TextVAlignment { CENTER, BOTTOM };

// A call of runAction.
struct Run {
    int node;
    std::shared_ptr<int> tag;
    Action* action;
    std::string json() const {
        return field("action", action->json()) + (*tag == Action::INVALID_TAG ? "" : field("tag", num(*tag)));
    }
};
static std::vector<Run> started;
// What the callback under test has done, as a type and its fields.
static std::string effect;
static int namedNodes, livingNodes;

struct Mat4 {};
// Lists the named nodes in the order of drawing, with the size of each clip and brackets round what it holds.
struct Renderer { std::string drawn; };

struct Node : Ref {
    std::string name, image;
    int number = -1;
    Run lastRun = Run();
    Node* parent = nullptr;
    Vector<Node*> _children;
    Vector<Node*>& children = _children;
    Mat4 _modelViewTransform;
    int z = 0;
    Vec2 position, rotation, skew, scale = Vec2(1, 1), size = Vec2(1, 1);
    Color3B color = Color3B(255, 255, 255);
    unsigned char opacity = 255;
    float percent = 0;
    bool visible = true, running = true, flipX = false, flipY = false, cascadeOpacity = false, cascadeColor = false;

    Node() { ++livingNodes; }
    ~Node() override {
        --livingNodes;
        for (auto child : children) {
            child->parent = nullptr;
            child->release();
        }
    }
    static Node* create() { return pooled(new Node); }

    void setName(Text given) { name = given; number = namedNodes++; }
    Name getName() const { return name; }
    Node* getParent() const { return parent; }
    const std::vector<Node*>& getChildren() const { return children; }
    Node* getChildByName(Name wanted) const {
        for (auto child : children) if (child->name == wanted) return child;
        return nullptr;
    }
    void addChild(Node* child, int order = 0) {
        child->z = order;
        child->retain();
        child->parent = this;
        children.push_back(child);
    }
    void removeFromParent() { removeFromParentAndCleanup(true); }
    void removeFromParentAndCleanup(bool cleanup) {
        if (!parent) return;
        leaveScene(cleanup);
        parent->children.erase(std::find(parent->children.begin(), parent->children.end(), this));
        parent = nullptr;
        release();
    }
    void leaveScene(bool cleanup) {
        running = false;
        pause();
        if (cleanup) stopAllActions();
        for (auto child : children) child->leaveScene(cleanup);
    }
    bool isRunning() const { return running; }

    int getLocalZOrder() const { return z; }
    void setLocalZOrder(int order) {
        effect = "\"SetZ\"" + field("z", std::to_string(order));
        if (order == z) return;
        if (parent) parent->reorderChild(this, order);
        z = order;
    }
    // The children stand in their order of arrival.
    void reorderChild(Node* child, int order) {
        child->z = order;
        children.erase(std::find(children.begin(), children.end(), child));
        children.push_back(child);
    }
    bool isVisible() const { return visible; }
    int getCameraMask() const { return 1; }
    SETTER(setCameraMask, int) SETTER(sortAllChildren, void)
    uint32_t processParentFlags(const Mat4&, uint32_t flags) { return flags; }
    virtual void visit(Renderer* renderer, const Mat4& transform, uint32_t flags) {
        for (auto child : children) if (child->z < 0) child->visit(renderer, transform, flags);
        if (!name.empty()) renderer->drawn += name + " ";
        for (auto child : children) if (child->z >= 0) child->visit(renderer, transform, flags);
    }

    ActionManager* getActionManager() const { return Director::getInstance()->getActionManager(); }
    Action* runAction(Action* action) {
        getActionManager()->add(action, this, !running);
        firstStarted = nullptr;
        action->startWithTarget(this);
        lastRun = Run{number, action->sharedTag, firstStarted};
        if (number >= 0) started.push_back(lastRun);
        return action;
    }
    void pause() { getActionManager()->setPaused(this, true); }
    void resume() { getActionManager()->setPaused(this, false); }
    long getNumberOfRunningActions() const {
        auto entry = getActionManager()->find(this);
        return entry ? entry->actions.size() : 0;
    }
    void stopAllActions() {
        effect = "\"StopAction\"";
        getActionManager()->removeIf(this, [](Action*) { return true; });
    }
    void stopAllActionsByTag(int tag) {
        effect = "\"StopAction\"" + field("tag", num(tag));
        getActionManager()->removeIf(this, [=](Action* action) { return action->getTag() == tag; });
    }

    const Vec2& getPosition() const { return position; }
    float getPositionX() const { return position.x; }
    float getPositionY() const { return position.y; }
    float getScaleX() const { return scale.x; }
    float getScaleY() const { return scale.y; }
    float getRotationSkewX() const { return rotation.x; }
    float getRotationSkewY() const { return rotation.y; }
    unsigned char getOpacity() const { return opacity; }
    Size getContentSize() const { return Size(size); }
    void setContentSize(const Size& value) { size = value; }
    void setPosition(const Vec2& value) { position = value; }
    void setPosition(float x, float y) { position = Vec2(x, y); }
    void setRotation(float value) { rotation = Vec2(value, value); }
    void setRotationSkewX(float value) { rotation.x = value; }
    void setRotationSkewY(float value) { rotation.y = value; }
    void setScale(float value) { scale = Vec2(value, value); }
    void setScale(float x, float y) { scale = Vec2(x, y); }
    void setScaleX(float value) { scale.x = value; }
    void setScaleY(float value) { scale.y = value; }
    void setSkewX(float value) { skew.x = value; }
    void setSkewY(float value) { skew.y = value; }
    void setColor(const Color3B& value) { color = value; }
    void setOpacity(unsigned char value) { opacity = value; }
    void setVisible(bool on) { visible = on; }
    void setCascadeOpacityEnabled(bool on) { cascadeOpacity = on; }
    void setCascadeColorEnabled(bool on) { cascadeColor = on; }
    SETTER(setAnchorPoint, const Vec2&)
};

struct Component {
    virtual ~Component() {}
    virtual void update(float) {}
    void setName(const std::string&) {}
    void release() {}
    Node* getOwner() const { return owner; }
    Node* owner = nullptr;
};
struct Sprite : Node, Blended {
    RefPtr<Texture2D> texture;
    static Sprite* create(Text path = "") {
        if (isMissing(path)) return nullptr;
        auto sprite = pooled(new Sprite);
        sprite->image = path;
        return sprite;
    }
    static Sprite* createWithSpriteFrame(SpriteFrame* frame) { return create(frame->image); }
    static Sprite* createWithTexture(Texture2D*) { return create(); }
    SpriteFrame* getSpriteFrame() { return SpriteFrame::of(image); }
    void setSpriteFrame(SpriteFrame* frame) { image = frame->image; }
    void initWithSpriteFrame(SpriteFrame* frame) { image = frame->image; }
    void setTexture(Texture2D* given) { image = ""; texture = given; }
    Rect getCenterRectNormalized() const { return Rect(0, 0, 1, 1); }
    void setFlippedX(bool on) { flipX = on; }
    void setFlippedY(bool on) { flipY = on; }
    // A rectangle's texture is not premultiplied.
    void setTextureRect(const Rect& rect) {
        size = Vec2(rect.width, rect.height);
        if (!texture) _blendFunc.src = BlendFactor(770);
    }
    void setOpacityModifyRGB(bool on) { fadesColors = on; }
    void addComponent(Component* given) { (component = given)->owner = this; }
    bool fadesColors = false;
    Component* component = nullptr;
    SETTER(setCenterRect, const Rect&) SETTER(setCenterRectNormalized, const Rect&)
};
struct FontDefinition {
    Color3B _fontFillColor = Color3B(0, 0, 0);
    int _fontSize = 12;
    Size _dimensions = Size(0, 0);
};
// Any text is one white pixel.
struct Device {
    enum class TextAlign {};
    struct Data {
        unsigned char pixel[4];
        bool isNull() const { return false; }
        const unsigned char* getBytes() const { return pixel; }
    };
    static Data getTextureDataForText(const char*, const FontDefinition&, TextAlign, int& width, int& height, bool&) {
        width = height = 1;
        return Data{{255, 255, 255, 255}};
    }
};
struct TTFConfig { std::string fontFilePath; };
struct LabelProtocol {
    virtual ~LabelProtocol() {}
    virtual void setString(Name text) = 0;
};
struct Label : Node, Blended, LabelProtocol {
    std::string _utf8Text, systemFont, bitmapFont;
    TTFConfig config;
    Color4B _textColor = Color4B::WHITE;
    TextHAlignment _hAlignment = TextHAlignment::CENTER;
    TextVAlignment _vAlignment = TextVAlignment::CENTER;
    RefPtr<Sprite> _textSprite;
    bool _contentDirty = true;

    static Label* createWithSystemFont(Text text, Text font, float) {
        auto label = pooled(new Label);
        label->_utf8Text = text;
        label->systemFont = font;
        return label;
    }
    static Label* createWithTTF(Text, Text file, float) { return isMissing(file) ? nullptr : pooled(new Label); }
    static Label* createWithBMFont(Text file, Text) { return isMissing(file) ? nullptr : pooled(new Label); }
    virtual void updateContent() { _textSprite = Sprite::create(); }
    FontDefinition _getFontDefinition() const { return FontDefinition(); }
    Name getString() const { return _utf8Text; }
    void setString(Name text) override { _utf8Text = text; }
    Name getSystemFontName() const { return systemFont; }
    void setSystemFontName(Name font) { systemFont = font; }
    float getSystemFontSize() const { return 12; }
    Name getBMFontFilePath() const { return bitmapFont; }
    const TTFConfig& getTTFConfig() const { return config; }
    void setTextColor(const Color4B& given) { _textColor = given; }
    void setDimensions(float width, float height) { size = Vec2(width, height); }
    SETTER(setSystemFontSize, float) SETTER(setBMFontFilePath, Name) SETTER(setTTFConfig, const TTFConfig&)
    SETTER(enableOutline, const Color4B&, int) SETTER(setAlignment, TextHAlignment)
    SETTER(setHorizontalAlignment, TextHAlignment) SETTER(setVerticalAlignment, TextVAlignment)
};
struct ProgressTimer : Node {
    enum class Type { BAR };
    RefPtr<Sprite> sprite;
    static ProgressTimer* create(Sprite* shown) {
        auto timer = pooled(new ProgressTimer);
        timer->sprite = shown;
        return timer;
    }
    void initWithSprite(Sprite* shown) { sprite = shown; }
    Sprite* getSprite() const { return sprite; }
    void setPercentage(float value) { percent = value; }
    SETTER(setType, Type) SETTER(setMidpoint, const Vec2&) SETTER(setBarChangeRate, const Vec2&)
    SETTER(setReverseDirection, bool)
};
struct LayerColor : Node { static LayerColor* create(const Color4B&, float, float) { return pooled(new LayerColor); } };
struct ClippingNode : Node {
    RefPtr<Node> stencil;
    void init(Node* given) { stencil = given; }
    Node* getStencil() const { return stencil; }
    void visit(Renderer* renderer, const Mat4& transform, uint32_t flags) override {
        if (children.empty()) return;
        renderer->drawn += num(stencil->size.x) + "x" + num(stencil->size.y) + "( ";
        Node::visit(renderer, transform, flags);
        renderer->drawn += ") ";
    }
};

} // namespace cocos2d
