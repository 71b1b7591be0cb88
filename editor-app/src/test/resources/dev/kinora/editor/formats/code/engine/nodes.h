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
    static const BlendFunc ADDITIVE;
};
const BlendFunc BlendFunc::ADDITIVE{BlendFactor(770), BlendFactor(1)};
struct Blended {
    BlendFunc blend{BlendFactor(1), BlendFactor(771)};
    void setBlendFunc(const BlendFunc& given) { blend = given; }
    const BlendFunc& getBlendFunc() const { return blend; }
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

struct Node : Ref {
    std::string name, image;
    int number = -1;
    Run lastRun = Run();
    Node* parent = nullptr;
    std::vector<Node*> children;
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

    void setName(Text given) { name = given; number = given == "clip" ? -1 : namedNodes++; }
    Text getName() const { return name; }
    Node* getParent() const { return parent; }
    const std::vector<Node*>& getChildren() const { return children; }
    Node* getChildByName(Text wanted) const {
        for (auto child : children) if (child->name == wanted) return child;
        return nullptr;
    }
    void addChild(Node* child, int = 0) {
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

struct Sprite : Node, Blended {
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
    void setTexture(Texture2D*) { image = ""; }
    void setFlippedX(bool on) { flipX = on; }
    void setFlippedY(bool on) { flipY = on; }
    SETTER(setTextureRect, const Rect&) SETTER(setCenterRect, const Rect&) SETTER(setCenterRectNormalized, const Rect&)
};
struct Label : Node, Blended {
    static Label* createWithSystemFont(Text, Text, float) { return pooled(new Label); }
    static Label* createWithTTF(Text, Text, float) { return pooled(new Label); }
    static Label* createWithBMFont(Text, Text) { return pooled(new Label); }
    SETTER(setTextColor, const Color4B&) SETTER(enableOutline, const Color4B&, int)
    SETTER(setAlignment, TextHAlignment) SETTER(setHorizontalAlignment, TextHAlignment)
    SETTER(setVerticalAlignment, TextVAlignment) SETTER(setDimensions, float, float) SETTER(setMaxLineWidth, float)
};
struct ProgressTimer : Node {
    enum class Type { BAR };
    static ProgressTimer* create(Sprite*) { return pooled(new ProgressTimer); }
    void setPercentage(float value) { percent = value; }
    SETTER(setType, Type) SETTER(setMidpoint, const Vec2&) SETTER(setBarChangeRate, const Vec2&)
    SETTER(setReverseDirection, bool)
};
struct LayerColor : Node { static LayerColor* create(const Color4B&, float, float) { return pooled(new LayerColor); } };
struct ClippingNode : Node { static ClippingNode* create(Node*) { return pooled(new ClippingNode); } };

} // namespace cocos2d
