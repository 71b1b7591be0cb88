// Loads Kinora's action JSON into cocos2d-x actions, so that a game can reload its animations without a rebuild.
// For cocos2d-x 3.17 and 4.0, with the rapidjson that they bundle.
//
//     kinora::Animations coins;
//     if (!coins.loadFile("coins.actions.json")) CCLOG("%s", coins.error().c_str());
//
//     kinora::Options options;
//     options.parameters["hud"] = counter->getPosition();
//     options.onEvent = [](const std::string& name, cocos2d::Node* node, float value) { /* ... */ };
//     if (!coins.play("collect", layer, options)) CCLOG("%s", coins.error().c_str());
#ifndef KINORA_ACTIONS_H
#define KINORA_ACTIONS_H

#include "cocos2d.h"
#include "json/document.h"

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace kinora {

// The value of a parameter: a number or a point.
struct Parameter
{
    Parameter(float number = 0) : value(number, number), isPoint(false) {}
    Parameter(const cocos2d::Vec2& point) : value(point), isPoint(true) {}

    cocos2d::Vec2 value;
    bool isPoint;
};

struct Options
{
    // In place of the values that the animation declares.
    std::map<std::string, Parameter> parameters;

    // By id, in place of the nodes that are found by name from the root.
    std::map<std::string, cocos2d::Node*> nodes;

    // Hears each CallFunc, and each value of an ActionFloat.
    std::function<void(const std::string& name, cocos2d::Node* node, float value)> onEvent;
};

namespace detail {

using namespace cocos2d;
using Json = rapidjson::Value;

// The cubic-bezier() of CSS. Past its ends the curve goes straight on.
class EaseCubicBezier : public ActionEase
{
public:
    static EaseCubicBezier* create(ActionInterval* action, const Vec2& first, const Vec2& second)
    {
        auto ease = new EaseCubicBezier();
        ease->_first = first;
        ease->_second = second;
        ease->initWithAction(action);
        ease->autorelease();
        return ease;
    }

    EaseCubicBezier* clone() const override { return create(_inner->clone(), _first, _second); }

    EaseCubicBezier* reverse() const override
    {
        return create(_inner->reverse(), opposite(_second), opposite(_first));
    }

    void update(float time) override { _inner->update(heightAt(time)); }

private:
    static Vec2 opposite(const Vec2& handle) { return Vec2(1 - handle.x, 1 - handle.y); }

    static double slope(const Vec2& own, const Vec2& other)
    {
        return own.x > 0 ? own.y / own.x : other.x > 0 ? other.y / other.x : 0;
    }

    static double along(double a, double b, double p) { return 3 * p * (1 - p) * ((1 - p) * a + p * b) + p * p * p; }

    float heightAt(float time) const
    {
        if (time <= 0) return float(time * slope(_first, _second));
        if (time >= 1) return float(1 + (time - 1) * slope(opposite(_second), opposite(_first)));
        double p = 0.5;
        for (double step = 0.25; step > 1e-12; step /= 2) {
            p += along(_first.x, _second.x, p) < time ? step : -step;
        }
        return float(along(_first.y, _second.y, p));
    }

    Vec2 _first;
    Vec2 _second;
};

// The member, or null if there is none. rapidjson itself would assert.
inline const Json& member(const Json& object, const std::string& name)
{
    static const Json none;
    return object.IsObject() && object.HasMember(name.c_str()) ? object[name.c_str()] : none;
}

inline std::string textOf(const Json& value)
{
    return value.IsString() ? std::string(value.GetString(), value.GetStringLength()) : "";
}

// Builds the actions of one play. The first fault is kept and stand-ins are built after it, so nothing throws.
class Builder
{
public:
    Builder(std::shared_ptr<const rapidjson::Document> file, const Json& animation, const Options& options)
        : _file(std::move(file)), _declared(&member(animation, "parameters")), _options(std::make_shared<Options>(options))
    {
    }

    std::string error;

    void fail(const std::string& cause)
    {
        if (error.empty()) error = cause;
    }

    // Finds the nodes that the game has not handed over.
    void bind(Node* root)
    {
        const Json& targets = member(*_file, "targets");
        if (!targets.IsObject()) return;
        for (auto target = targets.MemberBegin(); target != targets.MemberEnd(); ++target) {
            Node* found = target->value.IsArray() ? root : nullptr;
            for (rapidjson::SizeType at = 0; found && at < target->value.Size(); ++at) {
                found = found->getChildByName(textOf(target->value[at]));
            }
            if (found) _options->nodes.emplace(textOf(target->name), found);
        }
    }

    Node* node(const Json& spec)
    {
        std::string id = textOf(member(spec, "target"));
        auto found = _options->nodes.find(id);
        if (found != _options->nodes.end() && found->second) return found->second;
        fail("no node for the target \"" + id + "\"");
        return Node::create();
    }

    // The action that a track or a RunAction holds, with its tag.
    Action* tagged(const Json& holder, Node* on)
    {
        Action* built = action(member(holder, "action"), on);
        if (has(holder, "tag")) built->setTag(whole(holder, "tag", -2e9f, 2e9f));
        return built;
    }

private:
    static bool has(const Json& spec, const char* name) { return !member(spec, name).IsNull(); }

    void failField(const Json& spec, const char* name)
    {
        fail(textOf(member(spec, "type")) + " has a missing or wrong \"" + name + "\"");
    }

    static bool readNumbers(const Json& value, rapidjson::SizeType count, float* numbers)
    {
        if (!value.IsArray() || value.Size() != count) return false;
        for (rapidjson::SizeType at = 0; at < count; ++at) {
            if (!value[at].IsNumber()) return false;
            numbers[at] = float(value[at].GetDouble());
        }
        return true;
    }

    std::vector<float> numbers(const Json& spec, const char* name, rapidjson::SizeType count)
    {
        std::vector<float> read(count);
        if (!readNumbers(member(spec, name), count, read.data())) failField(spec, name);
        return read;
    }

    // A number or a point, given outright or by a parameter.
    Parameter value(const Json& spec, const char* name)
    {
        const Json* given = &member(spec, name);
        if (has(*given, "parameter")) {
            std::string parameter = textOf(member(*given, "parameter"));
            auto passed = _options->parameters.find(parameter);
            if (passed != _options->parameters.end()) return passed->second;
            given = &member(*_declared, parameter);
        }
        float xy[2];
        if (readNumbers(*given, 2, xy)) return Vec2(xy[0], xy[1]);
        if (given->IsNumber()) return float(given->GetDouble());
        failField(spec, name);
        return Parameter();
    }

    float number(const Json& spec, const char* name)
    {
        Parameter given = value(spec, name);
        if (given.isPoint) failField(spec, name);
        return given.value.x;
    }

    int whole(const Json& spec, const char* name, float least = 0, float most = 1e6f)
    {
        const Json& exact = member(spec, name);
        float given = number(spec, name);
        if (given >= least && given <= most) return exact.IsInt() ? exact.GetInt() : int(given);
        failField(spec, name);
        return 0;
    }

    Vec2 point(const Json& spec, const char* name)
    {
        Parameter given = value(spec, name);
        if (!given.isPoint) failField(spec, name);
        return given.value;
    }

    Size size(const Json& spec, const char* name)
    {
        Vec2 given = point(spec, name);
        return Size(given.x, given.y);
    }

    static bool flag(const Json& spec, const char* name, bool otherwise)
    {
        return member(spec, name).IsBool() ? member(spec, name).GetBool() : otherwise;
    }

    // The elements of a list that may not be empty.
    std::vector<const Json*> elements(const Json& spec, const char* name)
    {
        const Json& list = member(spec, name);
        std::vector<const Json*> all;
        for (rapidjson::SizeType at = 0; list.IsArray() && at < list.Size(); ++at) all.push_back(&list[at]);
        if (all.empty()) failField(spec, name);
        return all;
    }

    ccBezierConfig path(const Json& spec)
    {
        ccBezierConfig config;
        config.controlPoint_1 = point(spec, "control1");
        config.controlPoint_2 = point(spec, "control2");
        config.endPosition = point(spec, "end");
        return config;
    }

    PointArray* points(const Json& spec)
    {
        auto given = elements(spec, "points");
        auto array = PointArray::create(given.size());
        for (const Json* element : given) {
            float xy[2] = {0, 0};
            if (!readNumbers(*element, 2, xy)) failField(spec, "points");
            array->addControlPoint(Vec2(xy[0], xy[1]));
        }
        if (given.empty()) array->addControlPoint(Vec2());
        return array;
    }

    Action* tintTo(const Json& spec, float duration)
    {
        std::string color = textOf(member(spec, "color"));
        bool isHex = color.size() == 7 && color.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
        if (!isHex) failField(spec, "color");
        unsigned long rgb = isHex ? std::stoul(color.substr(1), nullptr, 16) : 0;
        return TintTo::create(duration, (rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255);
    }

    SpriteFrame* picture(const std::string& image)
    {
        auto mark = image.find(".plist#");
        if (mark == std::string::npos) {
            auto sprite = image.empty() ? nullptr : Sprite::create(image);
            return sprite ? sprite->getSpriteFrame() : nullptr;
        }
        auto cache = SpriteFrameCache::getInstance();
        cache->addSpriteFramesWithFile(image.substr(0, mark + 6));
        return cache->getSpriteFrameByName(image.substr(mark + 7));
    }

    Action* animate(const Json& spec)
    {
        Vector<AnimationFrame*> frames;
        for (const Json* frame : elements(spec, "frames")) {
            std::string image = textOf(frame->IsString() ? *frame : member(*frame, "image"));
            float units = has(*frame, "units") ? number(*frame, "units") : 1;
            if (auto shown = picture(image)) frames.pushBack(AnimationFrame::create(shown, units, ValueMap()));
            else fail("cannot load the picture \"" + image + "\"");
        }
        auto animation = Animation::create(frames, number(spec, "delay"), has(spec, "loops") ? whole(spec, "loops") : 1);
        animation->setRestoreOriginalFrame(flag(spec, "restore", false));
        return Animate::create(animation);
    }

    template <class In, class Out, class InOut, class... Shape>
    static Action* directed(const std::string& direction, ActionInterval* inner, Shape... shape)
    {
        if (direction == "In") return In::create(inner, shape...);
        if (direction == "Out") return Out::create(inner, shape...);
        return direction == "InOut" ? InOut::create(inner, shape...) : nullptr;
    }

    Action* ease(const Json& spec, const std::string& curve, ActionInterval* inner)
    {
        if (curve == "Bezier" || curve == "CubicBezier") {
            auto p = numbers(spec, "points", 4);
            if (curve == "CubicBezier") return EaseCubicBezier::create(inner, Vec2(p[0], p[1]), Vec2(p[2], p[3]));
            auto bezier = EaseBezierAction::create(inner);
            bezier->setBezierParamer(p[0], p[1], p[2], p[3]);
            return bezier;
        }
        auto split = std::min(std::min(curve.find("In"), curve.find("Out")), curve.size());
        std::string family = curve.substr(0, split), direction = curve.substr(split);
#define KINORA_FAMILY(name, Class) \
    if (family == name) return directed<Class##In, Class##Out, Class##InOut>(direction, inner)
        KINORA_FAMILY("Sine", EaseSine);
        KINORA_FAMILY("Quadratic", EaseQuadraticAction);
        KINORA_FAMILY("Cubic", EaseCubicAction);
        KINORA_FAMILY("Quartic", EaseQuarticAction);
        KINORA_FAMILY("Quintic", EaseQuinticAction);
        KINORA_FAMILY("Exponential", EaseExponential);
        KINORA_FAMILY("Circle", EaseCircleAction);
        KINORA_FAMILY("Back", EaseBack);
        KINORA_FAMILY("Bounce", EaseBounce);
#undef KINORA_FAMILY
        if (family == "Elastic") {
            float period = has(spec, "period") ? number(spec, "period") : 0.3f;
            return directed<EaseElasticIn, EaseElasticOut, EaseElasticInOut>(direction, inner, period);
        }
        return family.empty() ? directed<EaseIn, EaseOut, EaseInOut>(direction, inner, number(spec, "rate")) : nullptr;
    }

    // The engine casts without looking, both what a container holds and the node that an action gets.
    template <class Kind>
    Kind* held(const Json& parent, const Json& spec, Node* on)
    {
        if (auto fitting = dynamic_cast<Kind*>(action(spec, on))) return fitting;
        fail(textOf(member(parent, "type")) + " cannot hold " + textOf(member(spec, "type")));
        return DelayTime::create(0);
    }

    void checkNode(const std::string& type, Node* on)
    {
        if ((type == "Animate" || type == "FlipX" || type == "FlipY") && !dynamic_cast<Sprite*>(on)) {
            fail(type + " needs a Sprite, which \"" + on->getName() + "\" is not");
        }
        if ((type == "ProgressTo" || type == "ProgressFromTo") && !dynamic_cast<ProgressTimer*>(on)) {
            fail(type + " needs a ProgressTimer, which \"" + on->getName() + "\" is not");
        }
    }

    Action* action(const Json& spec, Node* on)
    {
        std::string type = textOf(member(spec, "type"));
        checkNode(type, on);
        Action* built = has(spec, "duration") ? timed(type, spec, on) : nullptr;
        if (!built) built = instant(type, spec, on);
        if (!built) built = container(type, spec, on);
        if (built) return built;
        fail("an action of type \"" + type + "\" is unknown, or lacks its duration or a known curve");
        return DelayTime::create(0);
    }

    Action* timed(const std::string& type, const Json& spec, Node* on)
    {
        float d = number(spec, "duration");
        if (type == "DelayTime") return DelayTime::create(d);
        if (type == "MoveBy") return MoveBy::create(d, point(spec, "delta"));
        if (type == "MoveTo") return MoveTo::create(d, point(spec, "position"));
        if (type == "JumpBy") return JumpBy::create(d, point(spec, "delta"), number(spec, "height"), whole(spec, "jumps"));
        if (type == "JumpTo") return JumpTo::create(d, point(spec, "position"), number(spec, "height"), whole(spec, "jumps"));
        if (type == "BezierBy") return BezierBy::create(d, path(spec));
        if (type == "BezierTo") return BezierTo::create(d, path(spec));
        if (type == "CardinalSplineBy") return CardinalSplineBy::create(d, points(spec), number(spec, "tension"));
        if (type == "CardinalSplineTo") return CardinalSplineTo::create(d, points(spec), number(spec, "tension"));
        if (type == "CatmullRomBy") return CatmullRomBy::create(d, points(spec));
        if (type == "CatmullRomTo") return CatmullRomTo::create(d, points(spec));
        if (type == "RotateBy") return twoAxes<RotateBy>(d, value(spec, "angle").value);
        if (type == "RotateTo") return twoAxes<RotateTo>(d, value(spec, "angle").value);
        if (type == "ScaleBy") return twoAxes<ScaleBy>(d, value(spec, "scale").value);
        if (type == "ScaleTo") return twoAxes<ScaleTo>(d, value(spec, "scale").value);
        if (type == "SkewBy") return twoAxes<SkewBy>(d, point(spec, "skew"));
        if (type == "SkewTo") return twoAxes<SkewTo>(d, point(spec, "skew"));
        if (type == "ResizeBy") return ResizeBy::create(d, size(spec, "delta"));
        if (type == "ResizeTo") return ResizeTo::create(d, size(spec, "size"));
        if (type == "FadeIn") return FadeIn::create(d);
        if (type == "FadeOut") return FadeOut::create(d);
        if (type == "FadeTo") return FadeTo::create(d, whole(spec, "opacity", 0, 255));
        if (type == "TintTo") return tintTo(spec, d);
        if (type == "TintBy") {
            auto delta = numbers(spec, "delta", 3);
            return TintBy::create(d, short(delta[0]), short(delta[1]), short(delta[2]));
        }
        if (type == "Blink") return Blink::create(d, whole(spec, "times"));
        if (type == "ProgressTo") return ProgressTo::create(d, number(spec, "to"));
        if (type == "ProgressFromTo") return ProgressFromTo::create(d, number(spec, "from"), number(spec, "to"));
        if (type != "ActionFloat") return nullptr;
        auto onEvent = _options->onEvent;
        std::string name = textOf(member(spec, "name"));
        return ActionFloat::create(d, number(spec, "from"), number(spec, "to"), [=](float reached) {
            if (onEvent) onEvent(name, on, reached);
        });
    }

    template <class Kind>
    static Action* twoAxes(float duration, const Vec2& amount)
    {
        return Kind::create(duration, amount.x, amount.y);
    }

    Action* instant(const std::string& type, const Json& spec, Node* on)
    {
        if (type == "Place") return Place::create(point(spec, "position"));
        if (type == "Show") return Show::create();
        if (type == "Hide") return Hide::create();
        if (type == "ToggleVisibility") return ToggleVisibility::create();
        if (type == "FlipX") return FlipX::create(flag(spec, "flip", false));
        if (type == "FlipY") return FlipY::create(flag(spec, "flip", false));
        if (type == "RemoveSelf") return RemoveSelf::create(flag(spec, "cleanup", true));
        if (type == "CallFunc") {
            auto onEvent = _options->onEvent;
            std::string name = textOf(member(spec, "name"));
            return CallFuncN::create([=](Node* target) {
                if (onEvent) onEvent(name, target, 0);
            });
        }
        if (type == "StopAction") {
            if (!has(spec, "tag")) return CallFuncN::create([](Node* target) { target->stopAllActions(); });
            int tag = whole(spec, "tag", -2e9f, 2e9f);
            return CallFuncN::create([=](Node* target) { target->stopAllActionsByTag(tag); });
        }
        return type == "RunAction" ? runLater(spec, on) : nullptr;
    }

    // A clone would be padded afresh, so the action is built anew each time. Building it once now finds its faults.
    Action* runLater(const Json& spec, Node* on)
    {
        Builder later = *this;
        later._reached.clear();
        later.tagged(spec, on);
        fail(later.error);
        _reached.insert(_reached.end(), later._reached.begin(), later._reached.end());
        const Json* holder = &spec;
        return CallFuncN::create([=](Node* target) { target->runAction(Builder(later).tagged(*holder, on)); });
    }

    // A node that an action names, which a later build must still find alive.
    Node* other(const Json& spec)
    {
        _reached.push_back(node(spec));
        return _reached.back();
    }

    Action* container(const std::string& type, const Json& spec, Node* on)
    {
        const Json& inner = member(spec, "action");
        if (type == "Animate") return animate(spec);
        if (type == "Ease") return ease(spec, textOf(member(spec, "curve")), held<ActionInterval>(spec, inner, on));
        if (type == "Repeat") return Repeat::create(held<FiniteTimeAction>(spec, inner, on), whole(spec, "times"));
        if (type == "RepeatForever") return RepeatForever::create(held<ActionInterval>(spec, inner, on));
        if (type == "ReverseTime") return ReverseTime::create(held<FiniteTimeAction>(spec, inner, on));
        if (type == "Speed") return Speed::create(held<ActionInterval>(spec, inner, on), number(spec, "speed"));
        if (type == "TargetedAction") {
            Node* target = other(spec);
            return TargetedAction::create(target, held<FiniteTimeAction>(spec, inner, target));
        }
        if (type == "Follow") {
            auto bounds = has(spec, "bounds") ? numbers(spec, "bounds", 4) : std::vector<float>(4);
            return Follow::create(other(spec), Rect(bounds[0], bounds[1], bounds[2], bounds[3]));
        }
        if (type != "Sequence" && type != "Spawn") return nullptr;
        Vector<FiniteTimeAction*> actions;
        for (const Json* child : elements(spec, "actions")) actions.pushBack(held<FiniteTimeAction>(spec, *child, on));
        if (actions.empty()) return nullptr;
        if (type == "Spawn") return Spawn::create(actions);
        return Sequence::create(actions);
    }

    std::shared_ptr<const rapidjson::Document> _file;
    const Json* _declared;
    std::shared_ptr<Options> _options;
    std::vector<RefPtr<Node>> _reached;
};

} // namespace detail

// The animations of one action JSON file. Those that are playing go on when it is reloaded or destroyed.
class Animations
{
public:
    // After a failure, error() says why, and what was loaded before is kept.
    bool loadFile(const std::string& path)
    {
        return loadText(cocos2d::FileUtils::getInstance()->getStringFromFile(path))
            || fail(path + ": " + _error);
    }

    bool loadText(const std::string& text)
    {
        if (text.empty()) return fail("missing or empty");
        const std::size_t start = text.compare(0, 3, "\xEF\xBB\xBF") == 0 ? 3 : 0;
        auto file = std::make_shared<rapidjson::Document>();
        file->Parse<rapidjson::kParseFullPrecisionFlag | rapidjson::kParseCommentsFlag
            | rapidjson::kParseTrailingCommasFlag>(text.c_str() + start);
        if (file->HasParseError()) {
            auto line = 1 + std::count(text.begin(), text.begin() + start + file->GetErrorOffset(), '\n');
            return fail("not valid JSON on line " + std::to_string(line));
        }
        const detail::Json& version = detail::member(*file, "kinora");
        if (!version.IsInt() || version.GetInt() != 1) return fail("not version 1 of Kinora's format");
        if (!detail::member(*file, "targets").IsObject()) return fail("not action JSON: export the document with --to json");
        _file = file;
        return true;
    }

    // Starts every track of an animation, or none if there is a fault, which error() then names.
    bool play(const std::string& name, cocos2d::Node* root, const Options& options = Options())
    {
        const detail::Json* animation = find(name);
        if (!animation) return fail("no animation named \"" + name + "\"");
        for (const auto& parameter : options.parameters) {
            if (detail::member(detail::member(*animation, "parameters"), parameter.first).IsNull()) {
                return fail("\"" + name + "\" has no parameter \"" + parameter.first + "\"");
            }
        }
        detail::Builder builder(_file, *animation, options);
        builder.bind(root);
        std::vector<std::pair<cocos2d::Node*, cocos2d::Action*>> runs;
        const detail::Json& tracks = detail::member(*animation, "tracks");
        for (rapidjson::SizeType at = 0; tracks.IsArray() && at < tracks.Size(); ++at) {
            cocos2d::Node* node = builder.node(tracks[at]);
            runs.emplace_back(node, builder.tagged(tracks[at], node));
            if (!builder.error.empty()) return fail("\"" + name + "\", track " + std::to_string(at) + ": " + builder.error);
        }
        for (const auto& run : runs) run.first->runAction(run.second);
        return true;
    }

    const std::string& error() const { return _error; }

private:
    const detail::Json* find(const std::string& name) const
    {
        if (!_file) return nullptr;
        const detail::Json& all = detail::member(*_file, "animations");
        for (rapidjson::SizeType at = 0; all.IsArray() && at < all.Size(); ++at) {
            if (detail::textOf(detail::member(all[at], "name")) == name) return &all[at];
        }
        return nullptr;
    }

    bool fail(const std::string& cause)
    {
        _error = cause;
        return false;
    }

    std::shared_ptr<const rapidjson::Document> _file;
    std::string _error;
};

} // namespace kinora

#endif
