// A stand-in with the engine's signatures. It plays nothing: each action can say, as JSON, how it was made.
#pragma once

#include <cmath>
#include <cstdio>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace cocos2d {

using Text = const std::string&;

struct Vec2 {
    float x, y;
    Vec2(float px = 0, float py = 0) : x(px), y(py) {}
    float length() const { return std::sqrt(x * x + y * y); }
};
struct Size {
    float width, height;
    Size(float w, float h) : width(w), height(h) {}
};
struct Rect {
    float x, y, width, height;
    Rect(float px, float py, float w, float h) : x(px), y(py), width(w), height(h) {}
    bool equals(const Rect& other) const { return width == other.width && height == other.height; }
    static const Rect ZERO;
};
const Rect Rect::ZERO(0, 0, 0, 0);
struct Color3B { Color3B(unsigned char, unsigned char, unsigned char) {} };
struct Color4B {
    Color4B(unsigned char, unsigned char, unsigned char, unsigned char) {}
    static const Color4B WHITE;
};
const Color4B Color4B::WHITE(255, 255, 255, 255);
enum class BlendFunc { ADDITIVE };
enum class TextHAlignment { CENTER, RIGHT };
enum class TextVAlignment { CENTER, BOTTOM };
struct ValueMap {};
struct ccBezierConfig { Vec2 endPosition, controlPoint_1, controlPoint_2; };
template <class T> struct Vector : std::vector<T> { void pushBack(T item) { this->push_back(item); } };
template <class T> using RefPtr = T*;
inline float clampf(float value, float least, float most) { return std::fmin(most, std::fmax(least, value)); }

inline std::string num(double value) { char text[40]; std::snprintf(text, sizeof text, "%.9g", value); return text; }
inline std::string list(const std::vector<std::string>& items) {
    std::string text;
    for (auto& item : items) text += (text.empty() ? "" : ",") + item;
    return "[" + text + "]";
}
inline std::string nums(std::initializer_list<float> values) {
    std::vector<std::string> items;
    for (float value : values) items.push_back(num(value));
    return list(items);
}
inline std::string pair(const Vec2& point) { return nums({point.x, point.y}); }
inline std::string flag(bool on) { return on ? "true" : "false"; }
inline std::string quote(Text text) {
    std::string quoted = "\"";
    for (unsigned char c : text) {
        char escape[8];
        std::snprintf(escape, sizeof escape, "\\u%04x", c);
        quoted += c < 32 || c == '"' || c == '\\' ? std::string(escape) : std::string(1, c);
    }
    return quoted + "\"";
}
inline std::string field(Text name, Text value) { return ",\"" + name + "\":" + value; }

struct Action {
    static const int INVALID_TAG = -1;
    std::string type, fields;
    int tag = INVALID_TAG;
    virtual ~Action() {}
    void setTag(int value) { tag = value; }
    void autorelease() {}
    virtual std::string json() { return "{\"type\":\"" + type + "\"" + fields + "}"; }
    std::string asRun() { return field("action", json()) + (tag == INVALID_TAG ? "" : field("tag", num(tag))); }
};
struct FiniteTimeAction : Action {};
struct ActionInstant : FiniteTimeAction {};
struct ActionInterval : FiniteTimeAction {
    float time = 0;
    virtual void update(float given) { time = given; }
    virtual ActionInterval* clone() const { return nullptr; }
    virtual ActionInterval* reverse() const { return nullptr; }
};

// What the callback under test has done, as a type and its fields.
static std::string effect;
static int namedNodes;
static std::vector<std::pair<int, Action*>> started;

struct Node {
    std::string name;
    int number = -1;
    Action* lastRun = nullptr;
    std::vector<Node*> children;
    virtual ~Node() {}
    static Node* create() { return new Node; }
    void setName(Text given) { name = given; number = given == "clip" ? -1 : namedNodes++; }
    Text getName() const { return name; }
    void addChild(Node* child, int = 0) { children.push_back(child); }
    const std::vector<Node*>& getChildren() const { return children; }
    Node* getChildByName(Text wanted) const {
        for (auto child : children) if (child->name == wanted) return child;
        return nullptr;
    }
    Action* runAction(Action* action) {
        if (number >= 0) started.emplace_back(number, action);
        return lastRun = action;
    }
    void stopAllActions() { effect = "\"StopAction\""; }
    void stopAllActionsByTag(int tag) { effect = "\"StopAction\"" + field("tag", num(tag)); }
    Size getContentSize() const { return Size(1, 1); }
#define SETTER(name, ...) void name(__VA_ARGS__) {}
    SETTER(setContentSize, const Size&) SETTER(setPosition, const Vec2&) SETTER(setAnchorPoint, const Vec2&)
    SETTER(setRotation, float) SETTER(setRotationSkewX, float) SETTER(setRotationSkewY, float)
    SETTER(setScale, float) SETTER(setScaleX, float) SETTER(setScaleY, float)
    SETTER(setSkewX, float) SETTER(setSkewY, float) SETTER(setColor, const Color3B&) SETTER(setOpacity, unsigned char)
    SETTER(setVisible, bool) SETTER(setCascadeOpacityEnabled, bool) SETTER(setCascadeColorEnabled, bool)
};

struct SpriteFrame { std::string image; };
struct SpriteFrameCache {
    std::string atlas;
    static SpriteFrameCache* getInstance() { return new SpriteFrameCache; }
    void addSpriteFramesWithFile(Text file) { atlas = file; }
    SpriteFrame* getSpriteFrameByName(Text name) { return new SpriteFrame{atlas + "#" + name}; }
};
struct Image {
    SETTER(initWithRawData, const unsigned char*, long, int, int, int, bool) SETTER(release, void)
};
struct Texture2D {};
struct TextureCache {
    Texture2D* getTextureForKey(Text) { return new Texture2D; }
    Texture2D* addImage(Image*, Text) { return new Texture2D; }
};
struct Director {
    static Director* getInstance() { return new Director; }
    TextureCache* getTextureCache() { return new TextureCache; }
};
struct FileUtils {
    static FileUtils* getInstance() { return new FileUtils; }
    std::string getStringFromFile(Text path) {
        std::string text;
        if (auto file = std::fopen(path.c_str(), "rb")) {
            for (int c; (c = std::fgetc(file)) != EOF;) text += char(c);
            std::fclose(file);
        }
        return text;
    }
};
struct Sprite : Node {
    std::string image;
    static Sprite* create(Text path = "") { auto sprite = new Sprite; sprite->image = path; return sprite; }
    static Sprite* createWithSpriteFrame(SpriteFrame* frame) { return create(frame->image); }
    static Sprite* createWithTexture(Texture2D*) { return create(); }
    SpriteFrame* getSpriteFrame() { return new SpriteFrame{image}; }
    SETTER(setTextureRect, const Rect&) SETTER(setCenterRect, const Rect&) SETTER(setCenterRectNormalized, const Rect&)
    SETTER(setFlippedX, bool) SETTER(setFlippedY, bool) SETTER(setBlendFunc, BlendFunc)
};
struct Label : Node {
    static Label* createWithSystemFont(Text, Text, float) { return new Label; }
    static Label* createWithTTF(Text, Text, float) { return new Label; }
    static Label* createWithBMFont(Text, Text) { return new Label; }
    SETTER(setTextColor, const Color4B&) SETTER(enableOutline, const Color4B&, int) SETTER(setBlendFunc, BlendFunc)
    SETTER(setAlignment, TextHAlignment) SETTER(setHorizontalAlignment, TextHAlignment)
    SETTER(setVerticalAlignment, TextVAlignment) SETTER(setDimensions, float, float) SETTER(setMaxLineWidth, float)
};
struct ProgressTimer : Node {
    enum class Type { BAR };
    static ProgressTimer* create(Sprite*) { return new ProgressTimer; }
    SETTER(setType, Type) SETTER(setMidpoint, const Vec2&) SETTER(setBarChangeRate, const Vec2&)
    SETTER(setReverseDirection, bool) SETTER(setPercentage, float)
};
struct LayerColor : Node { static LayerColor* create(const Color4B&, float, float) { return new LayerColor; } };
struct ClippingNode : Node { static ClippingNode* create(Node*) { return new ClippingNode; } };

struct PointArray {
    std::vector<std::string> points;
    static PointArray* create(long) { return new PointArray; }
    void addControlPoint(const Vec2& point) { points.push_back(pair(point)); }
};
struct AnimationFrame {
    std::string json;
    static AnimationFrame* create(SpriteFrame* frame, float units, const ValueMap&) {
        return new AnimationFrame{list({quote(frame->image), num(units)})};
    }
};
struct Animation {
    std::string fields;
    bool restore;
    static Animation* create(const Vector<AnimationFrame*>& frames, float delay, unsigned loops) {
        std::vector<std::string> items;
        for (auto frame : frames) items.push_back(frame->json);
        return new Animation{field("frames", list(items)) + field("delay", num(delay)) + field("loops", num(loops)), false};
    }
    void setRestoreOriginalFrame(bool on) { restore = on; }
};

template <class T> T* made(Text type, Text fields) { auto action = new T; action->type = type; action->fields = fields; return action; }
#define MAKER(Class, signature, fields) static Class* create signature { return made<Class>(#Class, fields); }
#define ACTION(Class, Base, signature, fields) struct Class : Base { MAKER(Class, signature, fields) };
#define TIMED(Class, signature, fields) ACTION(Class, ActionInterval, signature, field("duration", num(d)) + fields)
#define TWO_AXES(Class, name) struct Class : ActionInterval { \
    MAKER(Class, (float d, float x, float y), field("duration", num(d)) + field(name, nums({x, y}))) \
    static Class* create(float d, float both) { return create(d, both, both); } };
#define JUMP(Class, name) TIMED(Class, (float d, const Vec2& p, float h, int n), \
    field(name, pair(p)) + field("height", num(h)) + field("jumps", num(n)))
#define BEZIER(Class) TIMED(Class, (float d, const ccBezierConfig& c), field("control1", pair(c.controlPoint_1)) \
    + field("control2", pair(c.controlPoint_2)) + field("end", pair(c.endPosition)))
#define CARDINAL(Class) TIMED(Class, (float d, PointArray* p, float t), field("points", list(p->points)) + field("tension", num(t)))
#define HELD field("action", a->json())

TIMED(MoveBy, (float d, const Vec2& p), field("delta", pair(p)))
TIMED(MoveTo, (float d, const Vec2& p), field("position", pair(p)))
JUMP(JumpBy, "delta") JUMP(JumpTo, "position") BEZIER(BezierBy) BEZIER(BezierTo)
CARDINAL(CardinalSplineBy) CARDINAL(CardinalSplineTo)
TIMED(CatmullRomBy, (float d, PointArray* p), field("points", list(p->points)))
TIMED(CatmullRomTo, (float d, PointArray* p), field("points", list(p->points)))
TWO_AXES(RotateBy, "angle") TWO_AXES(RotateTo, "angle") TWO_AXES(ScaleBy, "scale") TWO_AXES(ScaleTo, "scale")
TIMED(SkewBy, (float d, float x, float y), field("skew", nums({x, y})))
TIMED(SkewTo, (float d, float x, float y), field("skew", nums({x, y})))
TIMED(ResizeBy, (float d, const Size& s), field("delta", nums({s.width, s.height})))
TIMED(ResizeTo, (float d, const Size& s), field("size", nums({s.width, s.height})))
TIMED(FadeIn, (float d), "") TIMED(FadeOut, (float d), "") TIMED(DelayTime, (float d), "")
TIMED(FadeTo, (float d, unsigned char o), field("opacity", num(o)))
TIMED(TintBy, (float d, short r, short g, short b), field("delta", list({num(r), num(g), num(b)})))
TIMED(TintTo, (float d, unsigned char r, unsigned char g, unsigned char b), field("color", list({num(r), num(g), num(b)})))
TIMED(Blink, (float d, int n), field("times", num(n)))
TIMED(ProgressTo, (float d, float to), field("to", num(to)))
TIMED(ProgressFromTo, (float d, float from, float to), field("from", num(from)) + field("to", num(to)))
ACTION(Animate, ActionInterval, (Animation* a), a->fields + field("restore", flag(a->restore)))
ACTION(Place, ActionInstant, (const Vec2& p), field("position", pair(p)))
ACTION(Show, ActionInstant, (), "") ACTION(Hide, ActionInstant, (), "") ACTION(ToggleVisibility, ActionInstant, (), "")
ACTION(FlipX, ActionInstant, (bool on), field("flip", flag(on)))
ACTION(FlipY, ActionInstant, (bool on), field("flip", flag(on)))
ACTION(RemoveSelf, ActionInstant, (bool cleanup = true), field("cleanup", flag(cleanup)))
ACTION(Repeat, ActionInterval, (FiniteTimeAction* a, unsigned n), HELD + field("times", num(n)))
ACTION(RepeatForever, ActionInterval, (ActionInterval* a), HELD)
ACTION(ReverseTime, ActionInterval, (FiniteTimeAction* a), HELD)
ACTION(Speed, Action, (ActionInterval* a, float speed), HELD + field("speed", num(speed)))
ACTION(TargetedAction, ActionInterval, (Node* node, FiniteTimeAction* a), HELD + field("target", num(node->number)))
ACTION(Follow, Action, (Node* node, const Rect& r = Rect::ZERO),
    field("target", num(node->number)) + field("bounds", nums({r.x, r.y, r.width, r.height})))

inline std::string members(const std::vector<FiniteTimeAction*>& actions) {
    std::vector<std::string> items;
    for (auto action : actions) items.push_back(action->json());
    return field("actions", list(items));
}
inline std::string terminated(std::vector<FiniteTimeAction*> actions) {
    if (actions.back()) return field("unterminated", "true");
    actions.pop_back();
    return members(actions);
}
#define GROUP(Class) struct Class : ActionInterval { \
    MAKER(Class, (const Vector<FiniteTimeAction*>& all), members(all)) \
    template <class... More> MAKER(Class, (FiniteTimeAction* first, More... more), terminated({first, more...})) };
GROUP(Sequence) GROUP(Spawn)

// A callback is known by what it does.
struct CallFuncN : ActionInstant {
    std::function<void(Node*)> call;
    static CallFuncN* create(const std::function<void(Node*)>& call) { auto action = new CallFuncN; action->call = call; return action; }
    std::string json() override {
        Node probe;
        effect = "null";
        call(&probe);
        return "{\"type\":" + (probe.lastRun ? "\"RunAction\"" + probe.lastRun->asRun() : effect) + "}";
    }
};
struct ActionFloat : ActionInterval {
    static ActionFloat* create(float d, float from, float to, const std::function<void(float)>& call) {
        effect = "";
        call(to);
        return made<ActionFloat>("ActionFloat", field("duration", num(d)) + field("from", num(from)) + effect);
    }
};
inline void hear(Text name, Node* node, float value) {
    effect = node->number < 0 ? "\"CallFunc\"" + field("name", quote(name))
        : field("name", quote(name)) + field("node", num(node->number)) + field("to", num(value));
}

// A curve of the game's own is known by its heights.
struct ActionEase : ActionInterval {
    std::string json() override {
        if (!type.empty()) return Action::json();
        std::string held = _inner->json();
        _inner = new ActionInterval;
        std::vector<std::string> heights;
        for (int tenth = -2; tenth <= 12; tenth++) {
            update(tenth / 10.0f);
            heights.push_back(num(_inner->time));
        }
        return "{\"type\":\"Ease\"" + field("heights", list(heights)) + field("action", held) + "}";
    }
protected:
    bool initWithAction(ActionInterval* action) { _inner = action; return true; }
    ActionInterval* _inner = nullptr;
};
#define EASE(Class, curve, signature, fields) struct Class : ActionEase { \
    static Class* create signature { return made<Class>("Ease", field("curve", quote(curve)) + HELD + fields); } };
#define FAMILY(Prefix, family, signature, fields) EASE(Prefix##In, family "In", signature, fields) \
    EASE(Prefix##Out, family "Out", signature, fields) EASE(Prefix##InOut, family "InOut", signature, fields)
#define PLAIN(Prefix, family) FAMILY(Prefix, family, (ActionInterval* a), "")
PLAIN(EaseSine, "Sine") PLAIN(EaseExponential, "Exponential") PLAIN(EaseBack, "Back") PLAIN(EaseBounce, "Bounce")
PLAIN(EaseQuadraticAction, "Quadratic") PLAIN(EaseCubicAction, "Cubic") PLAIN(EaseQuarticAction, "Quartic")
PLAIN(EaseQuinticAction, "Quintic") PLAIN(EaseCircleAction, "Circle")
FAMILY(Ease, "", (ActionInterval* a, float rate), field("rate", num(rate)))
FAMILY(EaseElastic, "Elastic", (ActionInterval* a, float period = 0.3f), field("period", num(period)))
struct EaseBezierAction : ActionEase {
    static EaseBezierAction* create(ActionInterval* a) { return made<EaseBezierAction>("Ease", field("curve", quote("Bezier")) + HELD); }
    void setBezierParamer(float a, float b, float c, float d) { fields += field("points", nums({a, b, c, d})); }
};

// Prints the tracks started since the last report, on one line.
inline void report() {
    std::vector<std::string> tracks;
    for (auto& track : started) tracks.push_back("{\"target\":" + num(track.first) + track.second->asRun() + "}");
    std::puts(list(tracks).c_str());
    started.clear();
    namedNodes = 0;
}

} // namespace cocos2d
