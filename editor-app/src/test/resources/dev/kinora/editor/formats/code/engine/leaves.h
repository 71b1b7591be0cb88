// Actions that hold no other. Paths, Blink and TintBy only take their time; angles go the direct way, and Animate's pictures get equal turns.
#pragma once

#include "particles.h"

namespace cocos2d {

struct ccBezierConfig { Vec2 endPosition, controlPoint_1, controlPoint_2; };
struct PointArray : Ref {
    std::vector<std::string> points;
    static PointArray* create(long) { return pooled(new PointArray); }
    void addControlPoint(const Vec2& point) { points.push_back(pair(point)); }
};

template <class T> T* made(Text type, Text fields) {
    auto action = pooled(new T);
    action->type = type;
    action->fields = fields;
    return action;
}

// A motion reads a node's start values, and returns what to do at each time.
using Update = std::function<void(float)>;
using Motion = std::function<Update(Node*)>;

struct Leaf : ActionInterval {
    Motion motion;
    Update apply;
    void startWithTarget(Node* node) override {
        ActionInterval::startWithTarget(node);
        if (motion) apply = motion(node);
    }
    void update(float t) override { if (_target && apply) apply(t); }
};
template <class T> T* leaf(Text type, Text fields, float duration, const Motion& motion) {
    auto action = made<T>(type, fields);
    action->setDuration(duration);
    action->motion = motion;
    return action;
}

// Takes a pair from its start to start x times + plus.
inline Motion changing(Vec2 Node::*property, Vec2 times, Vec2 plus) {
    return [=](Node* node) -> Update {
        Vec2 from = node->*property, delta = Vec2(from.x * times.x, from.y * times.y) + plus - from;
        return [=](float t) { node->*property = from + delta * t; };
    };
}
inline Motion towards(Vec2 Node::*property, Vec2 goal) { return changing(property, Vec2(), goal); }
inline Motion adding(Vec2 Node::*property, Vec2 delta) { return changing(property, Vec2(1, 1), delta); }
inline Motion moving(Vec2 point, bool isGoal) {
    return [=](Node* node) -> Update {
        Vec2 start = node->position, last = start, delta = isGoal ? point - start : point;
        return [=](float t) mutable {
            start = start + (node->position - last);
            node->position = last = start + delta * t;
        };
    };
}
inline unsigned char between(int from, int to, float t) { return int(from + (to - from) * t) & 255; }
inline Motion fading(int goal) {
    return [=](Node* node) -> Update {
        int from = node->opacity;
        return [=](float t) { node->opacity = between(from, goal, t); };
    };
}
inline Motion tinting(Color3B to) {
    return [=](Node* node) -> Update {
        Color3B from = node->color;
        return [=](float t) { node->color = Color3B(between(from.r, to.r, t), between(from.g, to.g, t), between(from.b, to.b, t)); };
    };
}
inline Motion filling(float given, float to) {
    return [=](Node* node) -> Update {
        float from = std::isnan(given) ? node->percent : given;
        return [=](float t) { node->percent = clampf(from + (to - from) * t, 0, 100); };
    };
}
inline Motion showing(std::vector<std::string> images) {
    return [=](Node* node) -> Update {
        return [=](float t) { node->image = images[size_t(clampf(t * images.size(), 0, images.size() - 1))]; };
    };
}

#define TIMED_MAKER(Class, signature, fields, motion) \
    static Class* create signature { return leaf<Class>(#Class, field("duration", num(d)) + fields, d, motion); }
#define TIMED(Class, signature, fields, motion) struct Class : Leaf { TIMED_MAKER(Class, signature, fields, motion) };
#define TWO_AXES(Class, name, motion) struct Class : Leaf { \
    TIMED_MAKER(Class, (float d, float x, float y), field(name, nums({x, y})), motion) \
    static Class* create(float d, float both) { return create(d, both, both); } };
#define JUMP(Class, name) TIMED(Class, (float d, const Vec2& p, float h, int n), \
    field(name, pair(p)) + field("height", num(h)) + field("jumps", num(n)), nullptr)
#define BEZIER(Class) TIMED(Class, (float d, const ccBezierConfig& c), field("control1", pair(c.controlPoint_1)) \
    + field("control2", pair(c.controlPoint_2)) + field("end", pair(c.endPosition)), nullptr)
#define CARDINAL(Class) TIMED(Class, (float d, PointArray* p, float t), \
    field("points", list(p->points)) + field("tension", num(t)), nullptr)

TIMED(MoveBy, (float d, const Vec2& p), field("delta", pair(p)), moving(p, false))
TIMED(MoveTo, (float d, const Vec2& p), field("position", pair(p)), moving(p, true))
JUMP(JumpBy, "delta") JUMP(JumpTo, "position") BEZIER(BezierBy) BEZIER(BezierTo)
CARDINAL(CardinalSplineBy) CARDINAL(CardinalSplineTo)
TIMED(CatmullRomBy, (float d, PointArray* p), field("points", list(p->points)), nullptr)
TIMED(CatmullRomTo, (float d, PointArray* p), field("points", list(p->points)), nullptr)
TWO_AXES(RotateBy, "angle", adding(&Node::rotation, Vec2(x, y)))
TWO_AXES(RotateTo, "angle", towards(&Node::rotation, Vec2(x, y)))
TWO_AXES(ScaleBy, "scale", changing(&Node::scale, Vec2(x, y), Vec2()))
TWO_AXES(ScaleTo, "scale", towards(&Node::scale, Vec2(x, y)))
TIMED(SkewBy, (float d, float x, float y), field("skew", nums({x, y})), adding(&Node::skew, Vec2(x, y)))
TIMED(SkewTo, (float d, float x, float y), field("skew", nums({x, y})), towards(&Node::skew, Vec2(x, y)))
TIMED(ResizeBy, (float d, const Size& s), field("delta", pair(s)), adding(&Node::size, s))
TIMED(ResizeTo, (float d, const Size& s), field("size", pair(s)), towards(&Node::size, s))
TIMED(FadeIn, (float d), "", fading(255)) TIMED(FadeOut, (float d), "", fading(0)) TIMED(DelayTime, (float d), "", nullptr)
TIMED(FadeTo, (float d, unsigned char o), field("opacity", num(o)), fading(o))
TIMED(TintBy, (float d, short r, short g, short b), field("delta", list({num(r), num(g), num(b)})), nullptr)
TIMED(TintTo, (float d, unsigned char r, unsigned char g, unsigned char b),
    field("color", list({num(r), num(g), num(b)})), tinting(Color3B(r, g, b)))
TIMED(Blink, (float d, int n), field("times", num(n)), nullptr)
TIMED(ProgressTo, (float d, float to), field("to", num(to)), filling(NAN, to))
TIMED(ProgressFromTo, (float d, float from, float to), field("from", num(from)) + field("to", num(to)), filling(from, to))
struct Animate : Leaf {
    static Animate* create(Animation* a) {
        return leaf<Animate>("Animate", a->fields + field("restore", flag(a->restore)), a->duration, showing(a->images));
    }
};

#define INSTANT(Class, signature, fields, statement) struct Class : ActionInstant { \
    static Class* create signature { \
        auto action = made<Class>(#Class, fields); \
        action->call = [=](Node* node) { statement; }; \
        return action; } };
INSTANT(Place, (const Vec2& p), field("position", pair(p)), node->position = p)
INSTANT(Show, (), "", node->visible = true) INSTANT(Hide, (), "", node->visible = false)
INSTANT(ToggleVisibility, (), "", node->visible = !node->visible)
INSTANT(FlipX, (bool on), field("flip", flag(on)), node->flipX = on)
INSTANT(FlipY, (bool on), field("flip", flag(on)), node->flipY = on)
INSTANT(RemoveSelf, (bool cleanup = true), field("cleanup", flag(cleanup)), node->removeFromParentAndCleanup(cleanup))

// A node of every class that a callback may ask for.
struct Probe : ParticleSystem, LabelProtocol {
    std::string shown;
    void setString(Name text) override {
        shown = text;
        effect = "\"SetText\"" + field("text", quote(shown));
    }
};

// An interval that is none of the engine's is a count, which is known by the texts that it shows.
inline std::string ActionInterval::json() {
    if (!type.empty()) return Action::json();
    auto probe = pooled(new Probe);
    Node* real = _target;
    _target = probe;
    std::vector<std::string> texts;
    for (int tenth = -2; tenth <= 12; tenth++) {
        update(tenth / 10.0f);
        texts.push_back(quote(probe->shown));
    }
    _target = real;
    return "{\"type\":\"CountText\"" + field("duration", num(askedDuration)) + field("texts", list(texts)) + "}";
}

// A callback is known by what it does.
struct CallFuncN : ActionInstant {
    static CallFuncN* create(const std::function<void(Node*)>& call) {
        auto action = pooled(new CallFuncN);
        action->call = call;
        return action;
    }
    std::string json() override {
        Node* probe = pooled(new Probe);
        effect = "null";
        call(probe);
        return "{\"type\":" + (probe->lastRun.action ? "\"RunAction\"" + probe->lastRun.json() : effect) + "}";
    }
};
struct ActionFloat : Leaf {
    static ActionFloat* create(float d, float from, float to, const Update& call) {
        auto action = leaf<ActionFloat>("ActionFloat", field("duration", num(d)) + field("from", num(from)), d, nullptr);
        action->apply = [=](float t) { call(to - (to - from) * (1 - t)); };
        return action;
    }
    std::string json() override {
        effect = "";
        apply(1);
        return "{\"type\":\"ActionFloat\"" + fields + effect + "}";
    }
};

struct Follow : EngineAction {
    RefPtr<Node> followed;
    static Follow* create(Node* node, const Rect& r = Rect::ZERO) {
        auto action = made<Follow>("Follow", field("target", num(node->number)) + field("bounds", nums({r.x, r.y, r.width, r.height})));
        action->followed = node;
        return action;
    }
    void step(float) override { _target->position = Vec2(Director::getInstance()->visibleSize) * 0.5f - followed->position; }
    bool isDone() const override { return !followed->running; }
};

} // namespace cocos2d
