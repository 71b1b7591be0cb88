// Actions that hold others. Time only runs forwards here, and the engine's own curves are straight lines.
#pragma once

#include "leaves.h"

namespace cocos2d {

// An interval that passes everything on to one action.
struct Holder : ActionInterval {
    RefPtr<FiniteTimeAction> held;
    void startWithTarget(Node* node) override { ActionInterval::startWithTarget(node); held->startWithTarget(actedOn(node)); }
    void update(float t) override { held->update(t); }
    void stop() override { held->stop(); ActionInterval::stop(); }
    std::string json() override { return "{\"type\":\"" + type + "\"" + fields + field("action", held->json()) + "}"; }
    virtual Node* actedOn(Node* node) { return node; }
};
template <class T> T* holding(Text type, FiniteTimeAction* inner, Text fields = "") {
    auto action = made<T>(type, fields);
    action->held = inner;
    action->setDuration(inner->duration);
    return action;
}

struct ReverseTime : Holder {
    static ReverseTime* create(FiniteTimeAction* a) { return holding<ReverseTime>("ReverseTime", a); }
    void update(float t) override { held->update(1 - t); }
};
struct TargetedAction : Holder {
    RefPtr<Node> other;
    static TargetedAction* create(Node* node, FiniteTimeAction* a) {
        auto action = holding<TargetedAction>("TargetedAction", a, field("target", num(node->number)));
        action->other = node;
        return action;
    }
    Node* actedOn(Node*) override { return other; }
};
struct Repeat : Holder {
    unsigned times = 0, round = 0;
    static Repeat* create(FiniteTimeAction* a, unsigned n) {
        auto action = holding<Repeat>("Repeat", a, field("times", num(n)));
        action->times = n;
        action->setDuration(a->duration * n);
        return action;
    }
    void startWithTarget(Node* node) override { Holder::startWithTarget(node); round = 0; }
    void update(float t) override {
        for (; round < times && t * times >= round + 1; ++round) {
            held->update(1);
            held->stop();
            held->startWithTarget(_target);
        }
        if (round < times && held->duration > 0) held->update(t * times - round);
    }
};
struct RepeatForever : Holder {
    static RepeatForever* create(ActionInterval* a) {
        auto action = holding<RepeatForever>("RepeatForever", a);
        action->duration = 0;
        return action;
    }
    ActionInterval* getInnerAction() const { return static_cast<ActionInterval*>(held.get()); }
    void update(float) override {}
    void step(float dt) override {
        held->step(dt);
        if (!held->isDone()) return;
        float over = std::fmod(static_cast<ActionInterval*>(held.get())->elapsed - held->duration, held->duration);
        held->startWithTarget(_target);
        held->step(0);
        held->step(over);
    }
};
struct Speed : EngineAction {
    RefPtr<ActionInterval> held;
    float speed = 1;
    static Speed* create(ActionInterval* a, float speed) {
        auto action = pooled(new Speed);
        action->held = a;
        action->speed = speed;
        return action;
    }
    float getSpeed() const { return speed; }
    ActionInterval* getInnerAction() const { return held; }
    void startWithTarget(Node* node) override { EngineAction::startWithTarget(node); held->startWithTarget(node); }
    void step(float dt) override { held->step(dt * speed); }
    void stop() override { held->stop(); Action::stop(); }
    bool isDone() const override { return held->isDone(); }
    std::string json() override { return "{\"type\":\"Speed\"" + field("speed", num(speed)) + field("action", held->json()) + "}"; }
};

// A Sequence or Spawn: members that each begin at their own time, and end once.
struct Group : ActionInterval {
    struct Member { RefPtr<FiniteTimeAction> action; float begin; bool started, ended; };
    std::vector<Member> members;
    void add(FiniteTimeAction* action) {
        float begin = type == "Spawn" || members.empty() ? 0 : members.back().begin + members.back().action->duration;
        members.push_back(Member{action, begin, false, false});
        setDuration(std::fmax(duration, begin + action->duration));
    }
    void startWithTarget(Node* node) override {
        ActionInterval::startWithTarget(node);
        for (auto& member : members) member.started = member.ended = false;
    }
    void update(float t) override {
        for (auto& member : members) {
            float since = t * duration - member.begin, length = member.action->duration;
            if (member.ended || (since < 0 && t < 1)) continue;
            if (!member.started) member.action->startWithTarget(_target);
            member.started = true;
            member.ended = t >= 1 || since >= length;
            member.action->update(member.ended ? 1 : since / length);
            if (member.ended) member.action->stop();
        }
    }
    std::string json() override {
        std::vector<std::string> items;
        for (auto& member : members) items.push_back(member.action->json());
        return "{\"type\":\"" + type + "\"" + fields + field("actions", list(items)) + "}";
    }
};
template <class T> T* group(Text type, const std::vector<FiniteTimeAction*>& all, bool terminated) {
    auto action = made<T>(type, terminated && all.back() ? field("unterminated", "true") : "");
    for (auto member : all) if (member) action->add(member);
    return action;
}
#define GROUP(Class) struct Class : Group { \
    static Class* create(const Vector<FiniteTimeAction*>& all) { return group<Class>(#Class, all, false); } \
    template <class... More> static Class* create(FiniteTimeAction* first, More... more) { \
        return group<Class>(#Class, {first, more...}, true); } };
GROUP(Sequence) GROUP(Spawn)

// A curve of the game's own is known by its heights.
struct ActionEase : Holder {
    std::string json() override {
        if (!type.empty()) return Holder::json();
        ActionInterval* real = _inner;
        ActionInterval probe;
        _inner = &probe;
        std::vector<std::string> heights;
        for (int tenth = -2; tenth <= 12; tenth++) {
            update(tenth / 10.0f);
            heights.push_back(num(probe.time));
        }
        _inner = real;
        return "{\"type\":\"Ease\"" + field("heights", list(heights)) + field("action", held->json()) + "}";
    }
protected:
    bool initWithAction(ActionInterval* action) {
        held = _inner = action;
        setDuration(action->duration);
        return true;
    }
    ActionInterval* _inner = nullptr;
};
#define EASE(Class, curve, signature, fields) struct Class : ActionEase { \
    static Class* create signature { return holding<Class>("Ease", a, field("curve", quote(curve)) + fields); } };
#define FAMILY(Prefix, family, signature, fields) EASE(Prefix##In, family "In", signature, fields) \
    EASE(Prefix##Out, family "Out", signature, fields) EASE(Prefix##InOut, family "InOut", signature, fields)
#define PLAIN(Prefix, family) FAMILY(Prefix, family, (ActionInterval* a), "")
PLAIN(EaseSine, "Sine") PLAIN(EaseExponential, "Exponential") PLAIN(EaseBack, "Back") PLAIN(EaseBounce, "Bounce")
PLAIN(EaseQuadraticAction, "Quadratic") PLAIN(EaseCubicAction, "Cubic") PLAIN(EaseQuarticAction, "Quartic")
PLAIN(EaseQuinticAction, "Quintic") PLAIN(EaseCircleAction, "Circle")
FAMILY(Ease, "", (ActionInterval* a, float rate), field("rate", num(rate)))
FAMILY(EaseElastic, "Elastic", (ActionInterval* a, float period = 0.3f), field("period", num(period)))
struct EaseBezierAction : ActionEase {
    static EaseBezierAction* create(ActionInterval* a) { return holding<EaseBezierAction>("Ease", a, field("curve", quote("Bezier"))); }
    void setBezierParamer(float a, float b, float c, float d) { fields += field("points", nums({a, b, c, d})); }
};

} // namespace cocos2d
