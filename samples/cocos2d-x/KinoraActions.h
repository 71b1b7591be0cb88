// Loads Kinora's action JSON into cocos2d-x actions, so that a game can reload its animations without a rebuild.
// For cocos2d-x 3.17 and 4.0 and Axmol 2, with the rapidjson that they bundle. It is one file so that it can be dropped in:
// first the handle, then what builds actions, and last kinora::Animations, which is what a game calls.
//
//     kinora::Animations coins;
//     if (!coins.loadFile("coins.actions.json")) CCLOG("%s", coins.error().c_str());
//
//     kinora::Options options;
//     options.parameters["hud"] = counter->getPosition();
//     options.onEvent = [](const std::string& name, cocos2d::Node* node, float value) { /* ... */ };
//     kinora::Playback playback = coins.play("collect", layer, options);
//
// A motion of the file plays on any node: coins.playMotion("pop", button).
//
// To hear sounds through AudioEngine, write #define KINORA_AUDIO above this header's #include, in any one source file.
// Without that line, a game needs no audio module.
#ifndef KINORA_ACTIONS_H
#define KINORA_ACTIONS_H

#ifndef AX_VERSION
#include "cocos2d.h" // Axmol has one too.
#endif
#ifdef AX_VERSION
#include "rapidjson/document.h"
#else
#include "json/document.h"
#endif
#include "ui/UIText.h"
#include "ui/UITextAtlas.h"
#include "ui/UITextBMFont.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <map>
#include <utility>

#ifndef KINORA_PLAYBACK_1
#define KINORA_PLAYBACK_1

#include <functional>
#include <list>
#include <memory>
#include <set>
#include <string>
#include <vector>

// The same in every exported file and in KinoraActions.h, so that a game has one kind of handle.
namespace kinora {

#ifdef AX_VERSION
namespace engine = ::ax;
#else
namespace engine = ::cocos2d;
#endif

// One play of an animation. It may be copied, dropped, or kept after its nodes are gone.
class Playback
{
public:
    Playback() : Playback(nullptr) {}

    // False if the play could not start.
    operator bool() const { return !failed(); }
    bool failed() const { return _play->failed; }

    bool isRunning() const { return !_play->stopped && !_play->tracks.empty(); }
    void pause() const { _play->paused = true; }
    void resume() const { _play->paused = false; }
    bool isPaused() const { return _play->paused && isRunning(); }
    void setSpeed(float speed) const { _play->speed = speed > 0 ? speed : 0; }
    float getSpeed() const { return _play->speed; }

    // Leaves the nodes as they are. No event and no onEnd follows.
    void stop() const { std::shared_ptr<Play>(_play)->stop(); }

    // Goes to the end pose, firing the events that were still to come. It plays no sound.
    void finish() const { std::shared_ptr<Play>(_play)->finish(); }

    // Called once the play has reached its end, or at once if that is past. Not if the game removes its nodes or actions.
    const Playback& onEnd(std::function<void()> callback) const
    {
        if (!callback || _play->stopped) return *this;
        if (_play->complete) callback();
        else if (isRunning()) _play->endings.push_back(std::move(callback));
        return *this;
    }

    // The rest is for the code that starts a play.

    // The flag of a loop that holds a RemoveSelf or StopAction, so that finish() waits for the end of its round.
    enum : unsigned { MAY_STOP = 1 };

    explicit Playback(const void* file) : _play(std::make_shared<Play>()) { _play->file = file; }

    // The result is a RefPtr so that an action which is built later still has its node.
    template <class Kind = engine::Node>
    engine::RefPtr<Kind> need(engine::Node* node, const std::string& path) const
    {
        auto fitting = dynamic_cast<Kind*>(node);
        std::string name = path.empty() ? "the root node" : "the node \"" + path + "\"";
        if (!fitting) fail(node ? name + " is of the wrong class for its actions" : "cannot find " + name);
        return fitting;
    }

    void needPicture(engine::SpriteFrame* frame, const std::string& path) const
    {
        if (!frame) fail("cannot load the picture \"" + path + "\"");
    }

    void fail(const std::string& cause) const
    {
        log(cause);
        _play->failed = _play->stopped = true;
    }

    void run(engine::Node* node, engine::Action* action, int tag = engine::Action::INVALID_TAG) const
    {
        if (_play->stopped) return;
        auto track = new Track(_play, node, action);
        track->setTag(tag);
        node->runAction(track);
        track->release(); // Not autoreleased: a track learns of its removal by being destroyed.
    }

    // Stops each play of that file which has an action on the node.
    static void stopAllOn(const engine::Node* node, const void* file)
    {
        std::vector<std::shared_ptr<Play>> found;
        for (auto play : plays()) {
            for (auto track : play->tracks) {
                if (play->file == file && track->getOriginalTarget() == node) found.push_back(track->play);
            }
        }
        for (const auto& play : found) play->stop();
    }

    // Calls the game's listener, unless an earlier event of this step has stopped the play.
    template <class Listener>
    static void tell(const Listener& listener, const std::string& name, engine::Node* node, float value)
    {
        Track* track = stepped();
        if (!listener || (track && track->play->stopped)) return;
        int before = track ? track->countTies() : 0;
        listener(name, node, value);
        if (track && track->countTies() < before) track->play->interrupted = true;
    }

    // Whether the play that is being stepped has been stopped, or is in finish().
    static bool isSilent() { return stepped() && (stepped()->play->stopped || stepped()->play->finishing); }

    static void log(const std::string& message)
    {
#ifdef AX_VERSION
        engine::print("Kinora: %s", message.c_str());
#else
        engine::log("Kinora: %s", message.c_str());
#endif
    }

private:
    struct Track;

    struct Play : std::enable_shared_from_this<Play>
    {
        const void* file = nullptr;
        std::list<Track*> tracks; // In the action manager's order. The manager owns them.
        Track* stepping = nullptr;
        std::vector<std::function<void()>> endings;
        float speed = 1;
        bool paused = false, stopped = false, failed = false, finishing = false;
        bool complete = true;     // It came to its end by its own actions, or has had none.
        bool interrupted = false; // In the latest step, a listener removed the track or its node.

        void stop()
        {
            stopped = true;
            endings.clear();
            removeTracks(false);
        }

        void finish()
        {
            auto self = shared_from_this();
            if (stepping) return stepping->afterActions([self] { self->finish(); });
            if (tracks.empty()) return;
            finishing = true;
            interrupted = false;
            for (auto track : tracks) track->wasInScene = track->getOriginalTarget()->isRunning();
            float dt = 1.0f / 60;
            for (int frame = 0; frame < 20030 && !tracks.empty(); ++frame) {
                bool awaited = false;
                for (auto track : tracks) awaited = awaited || track->isAwaited();
                if (!awaited) removeTracks(true);
                if (frame >= 20000) dt *= 2;
                engine::RefPtr<Track> track = tracks.empty() ? nullptr : tracks.front();
                while (track.get()) track = track->stepAhead(dt);
            }
            complete = !interrupted;
            removeTracks(false);
            end();
        }

        void removeTracks(bool onlyEndless)
        {
            // Axmol's manager crashes if it lets go of a node's last reference here.
            std::vector<engine::RefPtr<engine::Node>> kept;
            for (auto track : tracks) {
                engine::Node* node = track->getOriginalTarget();
                if (track->isInManager() && node->getReferenceCount() > 0) kept.push_back(node);
            }
            for (const auto& track : std::vector<engine::RefPtr<Track>>(tracks.begin(), tracks.end())) {
                if (track->endless || !onlyEndless) track->manager->removeAction(track.get());
            }
        }

        void end()
        {
            std::vector<std::function<void()>> due;
            due.swap(endings);
            for (const auto& callback : due) {
                if (complete && !stopped) callback();
            }
        }
    };

    // Stands in the action manager for one action of a play.
    struct Track : engine::Action
    {
        Track(const std::shared_ptr<Play>& owner, engine::Node* node, engine::Action* action)
            : play(owner), inner(action), manager(node->getActionManager())
            , scheduler(engine::Director::getInstance()->getScheduler()), endless(isEndless(action))
            , startedByLoop(play->stepping && !play->stepping->isAwaited())
            , wasInScene(node->isRunning()), mayStop(endless && action->getFlags() == MAY_STOP)
        {
            play->complete = false;
            place = play->tracks.end();
            for (auto at = play->tracks.begin(); at != play->tracks.end(); ++at) {
                if ((*at)->getOriginalTarget() == node) place = std::next(at);
            }
            place = play->tracks.insert(place, this);
            plays().insert(play.get());
        }

        ~Track() override { leave(); }

        engine::Action* clone() const override { return inner->clone(); }
        engine::Action* reverse() const override { return inner->reverse(); }
        bool isDone() const override { return done; }

        void startWithTarget(engine::Node* node) override
        {
            engine::Action::startWithTarget(node);
            inner->startWithTarget(node);
        }

        void step(float dt) override
        {
            if (!play->paused) advance(dt * play->speed);
        }

        void stop() override
        {
            inner->stop();
            engine::Action::stop();
            leave();
        }

        void advance(float dt)
        {
            engine::Node* node = getOriginalTarget();
            engine::RefPtr<engine::Node> parent = parentInStep = node->getParent();
            wasInScene = node->isRunning();
            play->interrupted = false;
            Track* outer = stepped();
            stepped() = play->stepping = this;
            inner->step(dt);
            play->stepping = nullptr;
            stepped() = outer;
            done = inner->isDone();
            if (!play->interrupted && !play->finishing && hasEndedPlay()) reportEnd(node->isRunning() ? node : parent.get());
        }

        // A RemoveSelf without cleanup leaves its tracks in the manager, but they no longer play.
        bool hasEndedPlay()
        {
            if (play->tracks.size() == 1 && (done || !isInManager())) return true;
            for (auto track : play->tracks) {
                if (track->getOriginalTarget()->isRunning()) return false;
            }
            return wasInScene;
        }

        // The callbacks come later in the frame, and only if the game has not removed that node by then.
        void reportEnd(engine::Node* nearest)
        {
            play->complete = true;
            if (play->endings.empty()) return;
            auto ended = play;
            engine::RefPtr<engine::Node> kept = getOriginalTarget();
            engine::RefPtr<engine::Node> shown = nearest && nearest->isRunning() ? nearest : nullptr;
            afterActions([ended, kept, shown] {
                if (shown.get() && !shown->isRunning()) ended->complete = false;
                ended->end();
            });
        }

        // The engine answers that only for a tag.
        bool isInManager()
        {
            const int tag = getTag(), probe = -20240229;
            setTag(probe);
            bool found = manager->getActionByTag(probe, getOriginalTarget()) != nullptr;
            setTag(tag);
            return found;
        }

        // Falls when the track is stopped, or its node or that node's parent leaves the scene.
        int countTies()
        {
            return isInManager() + getOriginalTarget()->isRunning() + (parentInStep && parentInStep->isRunning());
        }

        bool isAwaited() const { return mayStop || !(endless || startedByLoop); }

        // Does the manager's work for finish(), which holds one reference. Returns the next track.
        engine::RefPtr<Track> stepAhead(float dt)
        {
            engine::RefPtr<engine::Node> node = getReferenceCount() > 1 ? getOriginalTarget() : nullptr;
            bool leftScene = !node.get() || (wasInScene && !node->isRunning());
            if (mayStop && !leftScene) awaitRound(dt);
            if (!leftScene) advance(dt);
            engine::RefPtr<Track> next = std::next(place) == play->tracks.end() ? nullptr : *std::next(place);
            if (done && getReferenceCount() > 1) stop();
            if (done || leftScene) manager->removeAction(this);
            return next;
        }

        // A round's last action may fire a few frames after its time.
        void awaitRound(float dt)
        {
            if (timeToWait < 0) timeToWait = restOfRound(inner.get()) + 0.05f;
            timeToWait -= dt;
            mayStop = timeToWait > 0;
        }

        void leave()
        {
            if (left) return;
            left = true;
            play->tracks.erase(place);
            if (!play->tracks.empty()) return;
            plays().erase(play.get());
            auto ended = play;
            // The callbacks are not called then, but let go. What they hold may not be freed inside the manager.
            if (!play->complete && !play->endings.empty()) afterActions([ended] { ended->end(); });
        }

        // Later in this frame, when the manager is no longer in the middle of its lists.
        void afterActions(const std::function<void()>& work) const
        {
#ifdef AX_VERSION
            scheduler->runOnAxmolThread(work);
#else
            scheduler->performFunctionInCocosThread(work);
#endif
        }

        static bool isEndless(engine::Action* action)
        {
            auto speed = dynamic_cast<engine::Speed*>(action);
            if (speed) return !(speed->getSpeed() > 0) || isEndless(speed->getInnerAction());
            return dynamic_cast<engine::RepeatForever*>(action) || dynamic_cast<engine::Follow*>(action);
        }

        static float restOfRound(engine::Action* action)
        {
            auto speed = dynamic_cast<engine::Speed*>(action);
            if (speed) return speed->getSpeed() > 0 ? restOfRound(speed->getInnerAction()) / speed->getSpeed() : 0;
            auto loop = dynamic_cast<engine::RepeatForever*>(action);
            return loop ? loop->getInnerAction()->getDuration() - loop->getInnerAction()->getElapsed() : 0;
        }

        std::shared_ptr<Play> play;
        std::list<Track*>::iterator place;
        engine::RefPtr<engine::Action> inner;
        engine::ActionManager* manager;
        engine::RefPtr<engine::Scheduler> scheduler;
        engine::Node* parentInStep = nullptr;
        float timeToWait = -1;
        bool endless, startedByLoop, wasInScene, mayStop, done = false, left = false;
    };

    // Those that have tracks. Never destroyed, because the engine may outlive a static.
    static std::set<Play*>& plays()
    {
        static auto all = new std::set<Play*>();
        return *all;
    }

    static Track*& stepped()
    {
        static Track* track = nullptr;
        return track;
    }

    std::shared_ptr<Play> _play;
};

} // namespace kinora

#endif

namespace kinora {

// The value of a parameter: a number or a point.
struct Parameter
{
    Parameter(float number = 0) : value(number, number), isPoint(false) {}
    Parameter(const engine::Vec2& point) : value(point), isPoint(true) {}

    engine::Vec2 value;
    bool isPoint;
};

struct Options
{
    // In place of the values that the animation declares.
    std::map<std::string, Parameter> parameters;

    // By id, in place of the nodes that are found by name. What is below such a node is looked for from there.
    std::map<std::string, engine::Node*> nodes;

    // Hears each CallFunc, and each value of an ActionFloat.
    std::function<void(const std::string& name, engine::Node* node, float value)> onEvent;

    // Plays each PlaySound in place of AudioEngine, for a game that has its own audio.
    std::function<void(const std::string& path, float volume)> onSound;

    // Only for playMotion: what multiplies every duration, and where to look for the other nodes that the motion names.
    float timeScale = 1;
    engine::Node* root = nullptr;
};

namespace detail {

using namespace engine;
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

// An ease along a curve that the engine lacks.
class EaseFormula : public ActionEase
{
public:
    static EaseFormula* create(ActionInterval* action, const std::function<double(double)>& curve)
    {
        auto ease = new EaseFormula();
        ease->_curve = curve;
        ease->initWithAction(action);
        ease->autorelease();
        return ease;
    }

    EaseFormula* clone() const override { return create(_inner->clone(), _curve); }

    EaseFormula* reverse() const override
    {
        auto curve = _curve;
        return create(_inner->reverse(), [curve](double t) { return 1 - curve(1 - t); });
    }

    void update(float time) override { _inner->update(float(_curve(time))); }

private:
    std::function<double(double)> _curve;
};

inline double backCurve(double t, double overshoot) { return t * t * (t + overshoot * (t - 1)); }

inline ActionEase* easeBackInBy(ActionInterval* action, float overshoot)
{
    return EaseFormula::create(action, [=](double t) -> double {
        return backCurve(t, overshoot);
    });
}

inline ActionEase* easeBackOutBy(ActionInterval* action, float overshoot)
{
    return EaseFormula::create(action, [=](double t) -> double {
        return 1 - backCurve(1 - t, overshoot);
    });
}

inline ActionEase* easeBackInOutBy(ActionInterval* action, float overshoot)
{
    return EaseFormula::create(action, [=](double t) -> double {
        if (t < 0.5) return backCurve(2 * t, overshoot * 1.525) / 2;
        return 1 - backCurve(2 - 2 * t, overshoot * 1.525) / 2;
    });
}

// The share of its way that a spring has still to go.
inline double springStretch(double t, double swings, double damping)
{
    if (t <= 0 || t >= 1) return t <= 0 ? 1 : 0;
    double speed = std::fmax(6.283185307179586 * swings, 1e-6);
    return std::pow(1 - t, damping) * (std::cos(speed * t) + damping / speed * std::sin(speed * t));
}

inline ActionEase* easeSpringIn(ActionInterval* action, float swings, float damping)
{
    return EaseFormula::create(action, [=](double t) -> double {
        return springStretch(1 - t, swings, damping);
    });
}

inline ActionEase* easeSpringOut(ActionInterval* action, float swings, float damping)
{
    return EaseFormula::create(action, [=](double t) -> double {
        return 1 - springStretch(t, swings, damping);
    });
}

// The widgets that show a text share no class with the engine's labels.
inline Node* asLabel(Node* node)
{
    bool shows = dynamic_cast<LabelProtocol*>(node) || dynamic_cast<kinora::engine::ui::Text*>(node)
        || dynamic_cast<kinora::engine::ui::TextBMFont*>(node) || dynamic_cast<kinora::engine::ui::TextAtlas*>(node);
    return shows ? node : nullptr;
}

inline void showText(Node* node, const std::string& text)
{
    if (auto label = dynamic_cast<LabelProtocol*>(node)) label->setString(text);
    else if (auto plain = dynamic_cast<kinora::engine::ui::Text*>(node)) plain->setString(text);
    else if (auto bitmap = dynamic_cast<kinora::engine::ui::TextBMFont*>(node)) bitmap->setString(text);
    else if (auto atlas = dynamic_cast<kinora::engine::ui::TextAtlas*>(node)) atlas->setString(text);
}

inline CallFuncN* setText(const std::string& text)
{
    return CallFuncN::create([=](Node* node) { showText(node, text); });
}

// Makes a label count. The number is rounded half away from zero, and written alike in every locale.
class CountText : public ActionInterval
{
public:
    struct Style
    {
        std::string prefix, suffix;
        int decimals;
        std::string separator;
    };

    static CountText* create(float duration, float from, float to, const Style& style)
    {
        auto count = new CountText();
        count->_from = from;
        count->_to = to;
        count->_style = style;
        count->initWithDuration(duration);
        count->autorelease();
        return count;
    }

    CountText* clone() const override { return create(getDuration(), _from, _to, _style); }
    CountText* reverse() const override { return create(getDuration(), _to, _from, _style); }

    void update(float time) override
    {
        // Volatile, or a compiler for ARM would fuse each product with its sum and round otherwise.
        volatile double change = (double(_to) - _from) * time;
        const double value = _from + change;
        const int decimals = _style.decimals < 0 ? 0 : _style.decimals > 6 ? 6 : _style.decimals;
        const double scales[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
        volatile double scaled = std::isnan(value) ? 0 : std::fabs(value) * scales[decimals];
        auto units = static_cast<long long>(std::fmin(std::floor(scaled + 0.5), 999999999999999.0));
        const char* sign = value < 0 && units > 0 ? "-" : "";
        std::string digits;
        for (int place = -decimals; units > 0 || place <= 0; ++place, units /= 10) {
            if (place == 0 && decimals > 0) digits.insert(0, ".");
            if (place > 0 && place % 3 == 0) digits.insert(0, _style.separator);
            digits.insert(0, 1, char('0' + units % 10));
        }
        showText(_target, _style.prefix + sign + digits + _style.suffix);
    }

private:
    float _from = 0, _to = 0;
    Style _style;
};

inline ActionInterval* countText(float duration, float from, float to, const std::string& prefix = "",
    const std::string& suffix = "", int decimals = 0, const std::string& separator = "")
{
    return CountText::create(duration, from, to, {prefix, suffix, decimals, separator});
}

inline CallFuncN* setZ(int z)
{
    return CallFuncN::create([=](Node* node) {
        if (node) node->setLocalZOrder(z);
    });
}

// A node whose z is set comes in front of its equals. This puts it back: the names are theirs, from back to front.
inline void restoreOrder(Node* node, const std::vector<std::string>& names)
{
    Node* parent = node->getParent();
    if (!parent) return;
    parent->sortAllChildren();
    std::vector<Node*> equals;
    for (auto child : parent->getChildren()) {
        if (child->getLocalZOrder() == node->getLocalZOrder()) equals.push_back(child);
    }
    auto backmost = equals.end();
    for (auto name = names.rbegin(); name != names.rend(); ++name) {
        auto at = std::find_if(equals.begin(), equals.end(), [&](Node* each) { return each->getName() == *name; });
        if (at == equals.end()) continue;
        if (at < backmost) backmost = at;
        else std::rotate(backmost, at, at + 1);
    }
    for (auto child : equals) parent->reorderChild(child, child->getLocalZOrder());
}

inline ParticleSystem* asParticles(Node* node) { return dynamic_cast<ParticleSystem*>(node); }

inline CallFuncN* startParticles()
{
    return CallFuncN::create([](Node* node) {
        if (auto emitter = asParticles(node)) emitter->resetSystem();
    });
}

inline CallFuncN* stopParticles()
{
    return CallFuncN::create([](Node* node) {
        if (auto emitter = asParticles(node)) emitter->stopSystem();
    });
}

// Leaves an emitter without particles, as when it was new.
inline void resetParticles(ParticleSystem* emitter, bool emitting)
{
    emitter->resetSystem();
    emitter->stopSystem();
    // Particles whose life has been ended are drawn until the next update.
    if (emitter->getParticleCount() > 0 && !emitter->isAutoRemoveOnFinish()) emitter->update(0);
    if (emitting) emitter->resetSystem();
}

using SoundPlayer = void (*)(const std::string& path, float volume);

// Null unless KINORA_AUDIO has brought in AudioEngine.
inline SoundPlayer& enginePlayer()
{
    static SoundPlayer player = nullptr;
    return player;
}

inline CallFuncN* playSound(const std::string& path, float volume, const Options& options)
{
    auto onSound = options.onSound;
    return CallFuncN::create([=](Node*) {
        if (Playback::isSilent()) return;
        if (onSound) onSound(path, volume);
        else if (!enginePlayer()) Playback::log("to play \"" + path + "\", define KINORA_AUDIO before including KinoraActions.h");
        else if (!FileUtils::getInstance()->isFileExist(path)) Playback::log("cannot find the sound \"" + path + "\"");
        else enginePlayer()(path, volume);
    });
}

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

inline std::vector<const Json*> elementsOf(const Json& list)
{
    std::vector<const Json*> all;
    for (rapidjson::SizeType at = 0; list.IsArray() && at < list.Size(); ++at) all.push_back(&list[at]);
    return all;
}

inline bool has(const Json& spec, const char* name) { return !member(spec, name).IsNull(); }

inline bool flag(const Json& spec, const char* name, bool otherwise)
{
    return member(spec, name).IsBool() ? member(spec, name).GetBool() : otherwise;
}

inline bool readNumbers(const Json& value, rapidjson::SizeType count, float* numbers)
{
    if (!value.IsArray() || value.Size() != count) return false;
    for (rapidjson::SizeType at = 0; at < count; ++at) {
        if (!value[at].IsNumber()) return false;
        numbers[at] = float(value[at].GetDouble());
    }
    return true;
}

inline bool readValue(const Json& value, Parameter& read)
{
    float xy[2];
    if (value.IsNumber()) read = float(value.GetDouble());
    else if (readNumbers(value, 2, xy)) read = Vec2(xy[0], xy[1]);
    else return false;
    return true;
}

inline bool readColor(const Json& value, Color3B& read)
{
    std::string text = textOf(value);
    if (text.size() != 7 || text.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) return false;
    unsigned long rgb = std::stoul(text.substr(1), nullptr, 16);
    read = Color3B((rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255);
    return true;
}

// The image is a picture's path, or "atlas.plist#frame.png". A frame that the game has cached comes before any file.
inline SpriteFrame* picture(const std::string& image)
{
    auto cache = SpriteFrameCache::getInstance();
    auto mark = image.find(".plist#");
    std::string name = mark == std::string::npos ? image : image.substr(mark + 7);
    if (name.empty()) return nullptr;
    if (auto cached = cache->getSpriteFrameByName(name)) return cached;
    std::string file = mark == std::string::npos ? image : image.substr(0, mark + 6);
    if (!FileUtils::getInstance()->isFileExist(file)) return nullptr;
    if (mark == std::string::npos) {
        auto sprite = Sprite::create(file);
        return sprite ? sprite->getSpriteFrame() : nullptr;
    }
    cache->addSpriteFramesWithFile(file);
    return cache->getSpriteFrameByName(name);
}

// The game's nodes for the ids of a file.
class Targets
{
public:
    Targets(const Json& file, Node* root, const std::map<std::string, Node*>& given) : _nodes(given)
    {
        const Json& targets = member(file, "targets");
        for (auto target = targets.MemberBegin(); target != targets.MemberEnd(); ++target) {
            if (!target->value.IsArray()) continue;
            auto& path = _paths[textOf(target->name)];
            for (const Json* name : elementsOf(target->value)) path.push_back(textOf(*name));
        }
        for (const auto& target : _paths) _nodes.emplace(target.first, search(target.second, root, given));
    }

    const std::map<std::string, Node*>& all() const { return _nodes; }
    bool lists(const std::string& id) const { return _paths.count(id) != 0; }
    bool isRoot(const std::string& id) const { return lists(id) && _paths.at(id).empty(); }
    Node* find(const std::string& id) const { return _nodes.count(id) ? _nodes.at(id) : nullptr; }

    std::string whyNot(const std::string& id) const
    {
        std::string cause = "no node for the target \"" + id + "\"", path;
        if (!lists(id)) return cause;
        for (const auto& name : _paths.at(id)) path += (path.empty() ? "" : "/") + name;
        return cause + (isRoot(id) ? ", which is the root" : ", whose path is \"" + path + "\"");
    }

private:
    using Path = std::vector<std::string>;

    // Starts from the nearest ancestor that the game has handed over.
    Node* search(const Path& path, Node* from, const std::map<std::string, Node*>& given) const
    {
        std::size_t depth = 0;
        for (const auto& handed : given) {
            if (!lists(handed.first)) continue;
            const Path& above = _paths.at(handed.first);
            if (above.size() < depth || above.size() >= path.size()) continue;
            if (!std::equal(above.begin(), above.end(), path.begin())) continue;
            from = handed.second;
            depth = above.size();
        }
        for (; from && depth < path.size(); ++depth) from = from->getChildByName(path[depth]);
        return from;
    }

    std::map<std::string, Path> _paths;
    std::map<std::string, Node*> _nodes;
};

// The id of the node on which a game plays a motion.
constexpr const char* OWN_NODE = "(own node)";

inline bool isTimeScale(float scale) { return scale >= 0.0001f && std::isfinite(scale); }

// The motions of a file. They are measured without being expanded, so a file that is too large is refused at once.
class Motions
{
public:
    explicit Motions(const Json& file)
    {
        auto all = elementsOf(member(file, "motions"));
        for (const Json* motion : all) {
            std::string name = textOf(member(*motion, "name"));
            if (!_byName.emplace(name, motion).second) fail("two motions are named \"" + name + "\"");
        }
        for (const Json* motion : all) count(textOf(member(*motion, "name")));
        countInstances(file);
    }

    // Why they cannot be played, or empty.
    std::string fault;

    const Json* find(const std::string& name) const { return _byName.count(name) ? _byName.at(name) : nullptr; }

    // The motion that an action plays, if it is an instance.
    const Json* playedBy(const Json& spec) const { return isInstance(spec) ? find(textOf(member(spec, "name"))) : nullptr; }

private:
    enum : long { MOST_ACTIONS = 250000, MOST_LEVELS = 200 };

    struct Extent
    {
        long size, depth;
    };

    static bool isInstance(const Json& spec) { return textOf(member(spec, "type")) == "Motion"; }

    static std::vector<const Json*> partsOf(const Json& spec)
    {
        std::vector<const Json*> parts;
        for (const char* list : {"animations", "tracks", "actions"}) {
            for (const Json* part : elementsOf(member(spec, list))) parts.push_back(part);
        }
        if (has(spec, "action")) parts.push_back(&member(spec, "action"));
        return parts;
    }

    void fail(const std::string& cause)
    {
        if (fault.empty()) fault = cause;
    }

    void countInstances(const Json& spec)
    {
        if (isInstance(spec)) count(textOf(member(spec, "name")));
        for (const Json* part : partsOf(spec)) countInstances(*part);
    }

    void count(const std::string& name)
    {
        if (fault.empty()) _size += measureMotion(name, 0).size;
        if (_size <= MOST_ACTIONS) return;
        fail("with the motion \"" + name + "\", the motions come to more than " + std::to_string(MOST_ACTIONS) + " actions");
    }

    Extent measureMotion(const std::string& name, long above)
    {
        auto again = std::find(_open.begin(), _open.end(), name);
        if (!find(name)) {
            fail("no motion named \"" + name + "\"");
        } else if (again != _open.end()) {
            std::string circle;
            for (; again != _open.end(); ++again) circle += *again + " > ";
            fail("the motion \"" + name + "\" uses itself: " + circle + name);
        } else if (!_extents.count(name)) {
            _open.push_back(name);
            Extent extent = measure(member(*find(name), "action"), above);
            _open.pop_back();
            _extents[name] = extent;
        }
        return _extents[name];
    }

    Extent measure(const Json& spec, long above)
    {
        Extent within = {0, 0};
        if (fault.empty() && above < MOST_LEVELS) {
            if (isInstance(spec)) within = measureMotion(textOf(member(spec, "name")), above + 1);
            for (const Json* part : partsOf(spec)) {
                Extent extent = measure(*part, above + 1);
                within = {std::min<long>(within.size + extent.size, MOST_ACTIONS), std::max(within.depth, extent.depth)};
            }
        }
        if (above + within.depth >= MOST_LEVELS) {
            fail("the motion \"" + _open.front() + "\" is more than " + std::to_string(MOST_LEVELS) + " levels deep");
        }
        auto points = has(spec, "curve") ? 0 : elementsOf(member(spec, "points")).size();
        return {within.size + 1 + long(points + elementsOf(member(spec, "frames")).size()), within.depth + 1};
    }

    std::map<std::string, const Json*> _byName;
    std::map<std::string, Extent> _extents;
    std::vector<std::string> _open; // Those being measured, each of which uses the next.
    long _size = 0;
};

// The types of the actions that act on each node, by its id.
using Acting = std::map<std::string, std::set<std::string>>;

inline void collectActing(const Json& spec, std::string id, const Motions& motions, Acting& acting)
{
    std::string type = textOf(member(spec, "type"));
    if (has(spec, "target") && type != "Follow") id = textOf(member(spec, "target"));
    acting[id].insert(type);
    if (auto motion = motions.playedBy(spec)) collectActing(*motion, id, motions, acting);
    if (has(spec, "action")) collectActing(member(spec, "action"), id, motions, acting);
    for (const char* list : {"motions", "animations", "tracks", "actions"}) {
        for (const Json* inner : elementsOf(member(spec, list))) collectActing(*inner, id, motions, acting);
    }
}

// Sets the Rest values that a file lists for one node, but not those that it lists only for a derived value to read.
// Returns the fault, if there is one.
inline std::string putToRest(Node* node, const Json& rest, const std::set<std::string>& types, bool isRoot)
{
    auto sprite = dynamic_cast<Sprite*>(node);
    auto timer = dynamic_cast<ProgressTimer*>(node);
    std::string fault;
    if (sprite && has(rest, "image")) { // First, because a picture brings its own size.
        std::string image = textOf(member(rest, "image"));
        if (auto frame = picture(image)) sprite->setSpriteFrame(frame);
        else fault = "cannot load the picture \"" + image + "\"";
    }
    if (has(rest, "text")) showText(node, textOf(member(rest, "text"))); // So does a text.
    Parameter read;
    const Vec2& value = read.value;
    auto lists = [&](const char* name) { return readValue(member(rest, name), read); };
    auto gets = [&](const std::string& stem) {
        auto type = types.lower_bound(stem);
        return type != types.end() && type->compare(0, stem.size(), stem) == 0;
    };
    bool moves = gets("Move") || gets("Jump") || gets("Bezier") || gets("Cardinal") || gets("Catmull") || gets("Place")
        || gets("Follow");
    if (lists("position") && moves && !isRoot) node->setPosition(value);
    if (lists("rotation") && gets("Rotate")) node->setRotationSkewX(value.x), node->setRotationSkewY(value.y);
    if (lists("scale") && gets("Scale")) node->setScaleX(value.x), node->setScaleY(value.y);
    if (lists("skew")) node->setSkewX(value.x), node->setSkewY(value.y);
    if (lists("size")) node->setContentSize(Size(value.x, value.y));
    if (lists("opacity") && gets("Fade")) node->setOpacity(static_cast<unsigned char>(clampf(value.x, 0, 255)));
    if (lists("percent") && timer) timer->setPercentage(value.x);
    Color3B color(0, 0, 0);
    if (readColor(member(rest, "color"), color)) node->setColor(color);
    if (has(rest, "visible")) node->setVisible(flag(rest, "visible", true));
    if (has(rest, "flipX") && sprite) sprite->setFlippedX(flag(rest, "flipX", false));
    if (has(rest, "flipY") && sprite) sprite->setFlippedY(flag(rest, "flipY", false));
    if (member(rest, "z").IsInt()) node->setLocalZOrder(member(rest, "z").GetInt());
    if (has(rest, "emitting") && asParticles(node)) resetParticles(asParticles(node), flag(rest, "emitting", true));
    return fault;
}

// What the actions of one play are built from.
struct Request
{
    std::shared_ptr<const rapidjson::Document> file;
    std::shared_ptr<const Motions> motions;
    const Json* animation; // Or the motion that the game plays.
    Options options;
    Targets targets;
    Playback playback;
    bool onlyChecking; // Looks for faults in the file itself, without the game's nodes and pictures.
};

// Builds the actions of one play. The first fault is kept and stand-ins are built after it, so nothing throws.
class Builder
{
public:
    explicit Builder(const Request& request)
        : _request(std::make_shared<Request>(request)), _call{request.animation, request.options.parameters, 1}
    {
    }

    struct Run
    {
        Node* node;
        Action* action;
        int tag;
    };

    std::string error;

    // Builds the animation's "start" or "tracks". In a message, one of them is called what.
    std::vector<Run> runs(const char* list, const std::string& what)
    {
        std::vector<Run> built;
        for (const Json* holder : elementsOf(member(*_request->animation, list))) {
            if (!error.empty()) break;
            built.push_back(run(*holder, node(*holder)));
            if (error.empty()) continue;
            std::string name = textOf(member(*_request->animation, "name"));
            error = "\"" + name + "\", " + what + " " + std::to_string(built.size() - 1) + ": " + error;
        }
        return built;
    }

    // Builds the motion that the game plays on a node of its own, whose present values stand for its Rest.
    Run motionOn(Node* own)
    {
        _actedOn = OWN_NODE;
        _call.timeScale = _request->options.timeScale;
        _ownRest["position"] = own->getPosition();
        _ownRest["scale"] = Vec2(own->getScaleX(), own->getScaleY());
        _ownRest["rotation"] = Vec2(own->getRotationSkewX(), own->getRotationSkewY());
        _ownRest["opacity"] = float(own->getOpacity());
        Run built = run(*_request->animation, own);
        if (!error.empty()) error = "the motion \"" + textOf(member(*_request->animation, "name")) + "\": " + error;
        return built;
    }

private:
    // The animation or motion whose actions are being built, with the values that it was given.
    struct Call
    {
        const Json* declaring;
        std::map<std::string, Parameter> arguments;
        float timeScale;
    };

    void fail(const std::string& cause)
    {
        if (error.empty()) error = cause;
    }

    void failField(const Json& spec, const char* name)
    {
        std::string owner = has(spec, "type") ? textOf(member(spec, "type")) : "it";
        fail(owner + " has a missing or wrong \"" + name + "\"");
    }

    // The node that a track or an action names, which from now on is the one acted on.
    Node* node(const Json& spec)
    {
        _actedOn = textOf(member(spec, "target"));
        const Targets& targets = _request->targets;
        if (auto found = targets.find(_actedOn)) return found;
        if (!_request->onlyChecking || !targets.lists(_actedOn)) fail(targets.whyNot(_actedOn));
        return Node::create();
    }

    // The action that a track or a RunAction holds, with its tag.
    Run run(const Json& holder, Node* on)
    {
        Action* built = action(member(holder, "action"), on);
        if (built && error.empty() && mayStop(member(holder, "action"))) built->setFlags(Playback::MAY_STOP);
        return {on, built, has(holder, "tag") ? whole(holder, "tag", -2e9f, 2e9f) : int(Action::INVALID_TAG)};
    }

    std::vector<float> numbers(const Json& spec, const char* name, rapidjson::SizeType count)
    {
        std::vector<float> read(count);
        if (!readNumbers(member(spec, name), count, read.data())) failField(spec, name);
        return read;
    }

    bool readSource(const Json& derived, Parameter& read) const
    {
        if (has(derived, "parameter")) {
            std::string name = textOf(member(derived, "parameter"));
            const auto& passed = _call.arguments;
            if (!passed.count(name)) return readValue(member(member(*_call.declaring, "parameters"), name), read);
            read = passed.at(name);
            return true;
        }
        std::string from = textOf(member(derived, "from"));
        if (_actedOn == OWN_NODE && _ownRest.count(from)) {
            read = _ownRest.at(from);
            return true;
        }
        if (from != "screen") return readValue(member(member(member(*_request->file, "rest"), _actedOn), from), read);
        Size screen = Director::getInstance()->getVisibleSize();
        read = Vec2(screen.width, screen.height);
        return true;
    }

    // A number or a pair, given outright or derived. A number comes as a pair of equal parts.
    Vec2 value(const Json& spec, const char* name)
    {
        const Json& given = member(spec, name);
        Parameter source, times = 1, plus = 0;
        if (readValue(given, source)) return source.value;
        std::string axis = textOf(member(given, "axis"));
        bool fits = readSource(given, source)
            && (!has(given, "times") || readValue(member(given, "times"), times))
            && (!has(given, "plus") || readValue(member(given, "plus"), plus))
            && (!has(given, "axis") || axis == "x" || axis == "y");
        auto chosen = [&](const Vec2& pair) { return Vec2(axis == "y" ? pair.y : pair.x, axis == "x" ? pair.x : pair.y); };
        Vec2 from = chosen(source.value);
        Vec2 result = Vec2(from.x * times.value.x, from.y * times.value.y) + plus.value;
        if (textOf(member(given, "from")) == "screen" && flag(given, "origin", false)) {
            result = result + chosen(Director::getInstance()->getVisibleOrigin());
        }
        if (fits && std::isfinite(result.x) && std::isfinite(result.y)) return result;
        failField(spec, name);
        return Vec2();
    }

    float number(const Json& spec, const char* name)
    {
        if (member(spec, name).IsArray()) failField(spec, name);
        Vec2 both = value(spec, name);
        return textOf(member(member(spec, name), "axis")) == "y" ? both.y : both.x;
    }

    float seconds(const Json& spec, const char* name) { return number(spec, name) * _call.timeScale; }

    int whole(const Json& spec, const char* name, float least = 0, float most = 1e6f)
    {
        const Json& exact = member(spec, name);
        float given = std::trunc(number(spec, name));
        if (given >= least && given <= most) return exact.IsInt() ? exact.GetInt() : int(given);
        failField(spec, name);
        return 0;
    }

    std::string text(const Json& spec, const char* name, bool required = true)
    {
        if (!member(spec, name).IsString() && (required || has(spec, name))) failField(spec, name);
        return textOf(member(spec, name));
    }

    Vec2 point(const Json& spec, const char* name)
    {
        if (member(spec, name).IsNumber()) failField(spec, name);
        return value(spec, name);
    }

    Size size(const Json& spec, const char* name)
    {
        Vec2 given = point(spec, name);
        return Size(given.x, given.y);
    }

    // The elements of a list that may not be empty.
    std::vector<const Json*> elements(const Json& spec, const char* name)
    {
        auto all = elementsOf(member(spec, name));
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
        Color3B color(0, 0, 0);
        if (!readColor(member(spec, "color"), color)) failField(spec, "color");
        return TintTo::create(duration, color.r, color.g, color.b);
    }

    Action* animate(const Json& spec)
    {
        Vector<AnimationFrame*> frames;
        for (const Json* frame : elements(spec, "frames")) {
            std::string image = textOf(frame->IsString() ? *frame : member(*frame, "image"));
            float units = has(*frame, "units") ? number(*frame, "units") : 1;
            if (_request->onlyChecking) continue;
            if (auto shown = picture(image)) frames.pushBack(AnimationFrame::create(shown, units, ValueMap()));
            else fail("cannot load the picture \"" + image + "\"");
        }
        auto animation = Animation::create(frames, seconds(spec, "delay"), has(spec, "loops") ? whole(spec, "loops") : 1);
        animation->setRestoreOriginalFrame(flag(spec, "restore", false));
        return Animate::create(animation);
    }

    Action* counting(const Json& spec, float duration)
    {
        int decimals = has(spec, "decimals") ? whole(spec, "decimals", 0, 6) : 0;
        return countText(duration, number(spec, "from"), number(spec, "to"), text(spec, "prefix", false),
            text(spec, "suffix", false), decimals, text(spec, "separator", false));
    }

    Action* sound(const Json& spec)
    {
        float volume = has(spec, "volume") ? number(spec, "volume") : 1;
        if (volume < 0 || volume > 1) failField(spec, "volume");
        return playSound(text(spec, "sound"), volume, _request->options);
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
        if (curve == "SpringIn" || curve == "SpringOut") {
            float swings = has(spec, "swings") ? number(spec, "swings") : 2;
            float damping = has(spec, "damping") ? number(spec, "damping") : 4;
            return (direction == "In" ? easeSpringIn : easeSpringOut)(inner, swings, damping);
        }
        if (family == "Back" && has(spec, "overshoot")) {
            float overshoot = number(spec, "overshoot");
            if (direction == "In") return easeBackInBy(inner, overshoot);
            if (direction == "Out") return easeBackOutBy(inner, overshoot);
            if (direction == "InOut") return easeBackInOutBy(inner, overshoot);
        }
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
        if (_request->onlyChecking) return;
        if ((type == "Animate" || type == "FlipX" || type == "FlipY") && !dynamic_cast<Sprite*>(on)) {
            fail(type + " needs a Sprite, which \"" + _actedOn + "\" is not");
        }
        if ((type == "ProgressTo" || type == "ProgressFromTo") && !dynamic_cast<ProgressTimer*>(on)) {
            fail(type + " needs a ProgressTimer, which \"" + _actedOn + "\" is not");
        }
        if ((type == "SetText" || type == "CountText") && !asLabel(on)) {
            fail(type + " needs a Label or a text widget, which \"" + _actedOn + "\" is not");
        }
        if (type == "StartParticles" || type == "StopParticles") {
            if (!asParticles(on)) fail(type + " needs a ParticleSystem, which \"" + _actedOn + "\" is not");
            else if (!asParticles(on)->getTexture()) fail("the emitter \"" + _actedOn + "\" has no effect or no texture");
        }
    }

    Call callOf(const Json& instance, const Json& motion)
    {
        float scale = has(instance, "timeScale") ? number(instance, "timeScale") : 1;
        if (!isTimeScale(scale)) failField(instance, "timeScale");
        Call call = {&motion, {}, scale * _call.timeScale};
        const Json& given = member(instance, "arguments");
        if (!given.IsObject()) {
            if (!given.IsNull()) failField(instance, "arguments");
            return call;
        }
        for (auto argument = given.MemberBegin(); argument != given.MemberEnd(); ++argument) {
            std::string name = textOf(argument->name);
            Parameter declared;
            if (!readValue(member(member(motion, "parameters"), name), declared)) fail("it has no parameter \"" + name + "\"");
            else if (declared.isPoint) call.arguments[name] = value(given, name.c_str());
            else call.arguments[name] = number(given, name.c_str());
        }
        return call;
    }

    Action* instance(const Json& spec, const Json& motion, Node* on)
    {
        if (!error.empty()) return DelayTime::create(0);
        Call call = callOf(spec, motion);
        std::swap(_call, call);
        Action* built = action(member(motion, "action"), on);
        std::swap(_call, call);
        if (!error.empty()) error = "the motion \"" + textOf(member(motion, "name")) + "\": " + error;
        return built;
    }

    Action* action(const Json& spec, Node* on)
    {
        if (auto motion = _request->motions->playedBy(spec)) return instance(spec, *motion, on);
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
        float d = seconds(spec, "duration");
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
        if (type == "RotateBy") return twoAxes<RotateBy>(d, value(spec, "angle"));
        if (type == "RotateTo") return twoAxes<RotateTo>(d, value(spec, "angle"));
        if (type == "ScaleBy") return twoAxes<ScaleBy>(d, value(spec, "scale"));
        if (type == "ScaleTo") return twoAxes<ScaleTo>(d, value(spec, "scale"));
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
        if (type == "CountText") return counting(spec, d);
        if (type != "ActionFloat") return nullptr;
        auto onEvent = _request->options.onEvent;
        std::string name = textOf(member(spec, "name"));
        return ActionFloat::create(d, number(spec, "from"), number(spec, "to"), [=](float reached) {
            Playback::tell(onEvent, name, on, reached);
        });
    }

    template <class Kind>
    static Action* twoAxes(float duration, const Vec2& amount)
    {
        return Kind::create(duration, amount.x, amount.y);
    }

    bool mayStop(const Json& spec) const
    {
        if (auto motion = _request->motions->playedBy(spec)) return mayStop(member(*motion, "action"));
        std::string type = textOf(member(spec, "type"));
        const Json& steps = member(spec, "actions");
        if (type == "RemoveSelf" || type == "StopAction") return true;
        if (steps.IsArray()) return std::any_of(steps.Begin(), steps.End(), [this](const Json& step) { return mayStop(step); });
        return member(spec, "action").IsObject() && mayStop(member(spec, "action"));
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
        if (type == "SetText") return setText(text(spec, "text"));
        if (type == "SetZ") return setZ(member(spec, "z").IsInt() ? member(spec, "z").GetInt() : whole(spec, "z", -2e9f, 2e9f));
        if (type == "StartParticles") return startParticles();
        if (type == "StopParticles") return stopParticles();
        if (type == "PlaySound") return sound(spec);
        if (type == "CallFunc") {
            auto onEvent = _request->options.onEvent;
            std::string name = textOf(member(spec, "name"));
            return CallFuncN::create([=](Node* target) { Playback::tell(onEvent, name, target, 0); });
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
        later.run(spec, on);
        fail(later.error);
        _reached.insert(_reached.end(), later._reached.begin(), later._reached.end());
        const Json* holder = &spec;
        return CallFuncN::create([=](Node* target) {
            Run built = Builder(later).run(*holder, target);
            later._request->playback.run(target, built.action, built.tag);
        });
    }

    // An action that names another node, which a later build must still find alive.
    Action* reaching(const std::string& type, const Json& spec)
    {
        std::string outer = _actedOn;
        Node* other = node(spec);
        _reached.push_back(other);
        Action* built;
        if (type == "Follow") {
            auto bounds = has(spec, "bounds") ? numbers(spec, "bounds", 4) : std::vector<float>(4);
            built = Follow::create(other, Rect(bounds[0], bounds[1], bounds[2], bounds[3]));
        } else {
            built = TargetedAction::create(other, held<FiniteTimeAction>(spec, member(spec, "action"), other));
        }
        _actedOn = outer;
        return built;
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
        if (type == "TargetedAction" || type == "Follow") return reaching(type, spec);
        if (type != "Sequence" && type != "Spawn") return nullptr;
        Vector<FiniteTimeAction*> actions;
        for (const Json* child : elements(spec, "actions")) actions.pushBack(held<FiniteTimeAction>(spec, *child, on));
        if (actions.empty()) return nullptr;
        if (type == "Spawn") return Spawn::create(actions);
        return Sequence::create(actions);
    }

    std::shared_ptr<const Request> _request;
    Call _call;
    std::map<std::string, Parameter> _ownRest;
    std::string _actedOn;
    std::vector<RefPtr<Node>> _reached;
};

// Returns null for a text that is not action JSON, and says why.
inline std::shared_ptr<const rapidjson::Document> parse(const std::string& text, std::string& fault)
{
    const std::size_t start = text.compare(0, 3, "\xEF\xBB\xBF") == 0 ? 3 : 0;
    auto file = std::make_shared<rapidjson::Document>();
    file->Parse<rapidjson::kParseFullPrecisionFlag | rapidjson::kParseCommentsFlag
        | rapidjson::kParseTrailingCommasFlag>(text.c_str() + start);
    const Json& version = member(*file, "kinora");
    if (text.empty()) {
        fault = "missing or empty";
    } else if (file->HasParseError()) {
        auto line = 1 + std::count(text.begin(), text.begin() + start + file->GetErrorOffset(), '\n');
        fault = "not valid JSON on line " + std::to_string(line);
    } else if (!version.IsInt() || version.GetInt() != 1) {
        fault = "not version 1 of Kinora's format";
    } else if (!member(*file, "targets").IsObject()) {
        fault = "not action JSON: export the document with --to json";
    } else {
        return file;
    }
    return nullptr;
}

// The first fault that would keep an animation from playing on any nodes.
inline std::string faultIn(const std::shared_ptr<const rapidjson::Document>& file, const std::shared_ptr<const Motions>& motions)
{
    for (const Json* motion : elementsOf(member(*file, "motions"))) {
        Builder builder({file, motions, motion, Options(), Targets(*file, nullptr, {}), Playback(), true});
        builder.motionOn(Node::create());
        if (!builder.error.empty()) return builder.error;
    }
    for (const Json* animation : elementsOf(member(*file, "animations"))) {
        Builder builder({file, motions, animation, Options(), Targets(*file, nullptr, {}), Playback(), true});
        builder.runs("start", "start value");
        builder.runs("tracks", "track");
        if (!builder.error.empty()) return builder.error;
    }
    return "";
}

// What has been loaded, and from where.
struct Loaded
{
    std::shared_ptr<const rapidjson::Document> file;
    std::shared_ptr<const Motions> motions;
    const void* mark = nullptr; // By which plays are known as this file's, across reloads.
    std::string path, lastText, error;

    // For each node whose z changes, the names of its equals from back to front. The file does not list those.
    std::map<std::string, std::vector<std::string>> restOrders;

    // Takes them from the game's nodes, before the first play can mix them up.
    void noteRestOrders(const Targets& targets)
    {
        for (const auto& target : targets.all()) {
            const Json& z = member(member(member(*file, "rest"), target.first), "z");
            Node* parent = target.second ? target.second->getParent() : nullptr;
            if (!z.IsInt() || !parent || restOrders.count(target.first)) continue;
            parent->sortAllChildren();
            auto& names = restOrders[target.first];
            for (auto child : parent->getChildren()) {
                if (child->getLocalZOrder() == z.GetInt() && !child->getName().empty()) names.emplace_back(child->getName());
            }
        }
    }

    bool take(const std::string& text, bool checked)
    {
        lastText = text;
        std::string fault;
        auto parsed = parse(text, fault);
        auto measured = parsed ? std::make_shared<const Motions>(*parsed) : nullptr;
        if (measured) fault = measured->fault;
        if (fault.empty() && checked) fault = faultIn(parsed, measured);
        if (!fault.empty()) {
            error = path.empty() ? fault : path + ": " + fault;
            return false;
        }
        static std::set<std::string> paths;
        mark = path.empty() ? static_cast<const void*>(this) : &*paths.insert(path).first;
        file = parsed;
        motions = measured;
        return true;
    }
};

// Reads a file four times a second. Its text is compared, since a quick save may change neither its size nor its time.
class Watcher
{
public:
    Watcher(Loaded& loaded, const std::function<void()>& onReload)
        : _loaded(loaded), _onReload(onReload), _scheduler(Director::getInstance()->getScheduler())
    {
        _scheduler->schedule([this](float dt) { poll(dt); }, this, 0, false, "kinora");
    }

    Watcher(const Watcher&) = delete;
    ~Watcher() { _scheduler->unschedule("kinora", this); }

private:
    using Clock = std::chrono::steady_clock;

    void poll(float dt)
    {
        // The game's time may be slowed down, so the real time counts too.
        _waited += dt;
        if (_loaded.path.empty() || (_waited < 0.25f && Clock::now() - _polled < std::chrono::milliseconds(250))) return;
        _waited = 0;
        _polled = Clock::now();
        std::string text = FileUtils::getInstance()->getStringFromFile(_loaded.path);
        if (text == _loaded.lastText) return;
        auto onReload = _onReload; // It may destroy this.
        if (!_loaded.take(text, true)) Playback::log(_loaded.error + "; the earlier animations are kept");
        else if (onReload) onReload();
    }

    Loaded& _loaded;
    std::function<void()> _onReload;
    RefPtr<Scheduler> _scheduler;
    float _waited = 0;
    Clock::time_point _polled = Clock::now();
};

} // namespace detail

// The animations of one action JSON file. Those that are playing go on when it is reloaded or destroyed.
class Animations
{
public:
    Animations() : _loaded(new detail::Loaded()) {}

    // A copy has the same animations and does not watch. A move takes the watching along.
    Animations(const Animations& other) : _loaded(new detail::Loaded(*other._loaded)) {}
    Animations(Animations&& other) noexcept : Animations() { swap(other); }
    Animations& operator=(Animations other)
    {
        swap(other);
        return *this;
    }

    // After a failure, error() says why, and what was loaded before is kept.
    bool loadFile(const std::string& path)
    {
        _loaded->path = path;
        return _loaded->take(engine::FileUtils::getInstance()->getStringFromFile(path), false);
    }

    bool loadText(const std::string& text)
    {
        _loaded->path.clear();
        return _loaded->take(text, false);
    }

    // Loads the last path of loadFile again whenever its file changes, and then calls back. A broken file is only logged.
    void watch(const std::function<void()>& onReload = nullptr) { _watcher.reset(new detail::Watcher(*_loaded, onReload)); }
    void unwatch() { _watcher.reset(); }

    // Shows the start values and starts every track. At a fault it does neither, logs, and returns a handle that is false.
    Playback play(const std::string& name, engine::Node* root, const Options& options = Options())
    {
        const detail::Json* animation = find(name);
        if (!animation) return refuse("no animation named \"" + name + "\"");
        return start(*animation, root, nullptr, options);
    }

    // Plays a motion on any node in the same way. Values that follow Rest take that node as it is now.
    Playback playMotion(const std::string& name, engine::Node* node, Options options = Options())
    {
        const detail::Json* motion = _loaded->file ? _loaded->motions->find(name) : nullptr;
        if (!motion) return refuse("no motion named \"" + name + "\"");
        if (!node) return refuse("no node for the motion \"" + name + "\"");
        if (!detail::isTimeScale(options.timeScale)) return refuse("the time scale must be 0.0001 or more");
        options.nodes[detail::OWN_NODE] = node;
        return start(*motion, options.root, node, options);
    }

    // Stops this file's plays on these nodes, and puts what its animations change back to Rest.
    // A node that is gone is logged and passed over, and makes the result false.
    bool reset(engine::Node* root, const Options& options = Options())
    {
        if (!_loaded->file) return refuse("nothing is loaded");
        detail::Targets targets(*_loaded->file, root, options.nodes);
        const detail::Json& rests = detail::member(*_loaded->file, "rest");
        for (const auto& target : targets.all()) Playback::stopAllOn(target.second, _loaded->mark);
        if (!rests.IsObject()) return targets.all().empty() || refuse("the file has no Rest values: export it again");
        detail::Acting acting;
        detail::collectActing(*_loaded->file, "", *_loaded->motions, acting);
        bool whole = true;
        for (auto rest = rests.MemberBegin(); rest != rests.MemberEnd(); ++rest) {
            std::string id = detail::textOf(rest->name);
            engine::Node* node = targets.find(id);
            auto fault = node ? detail::putToRest(node, rest->value, acting[id], targets.isRoot(id)) : targets.whyNot(id);
            if (!fault.empty()) whole = refuse(fault);
        }
        for (const auto& order : _loaded->restOrders) {
            if (auto node = targets.find(order.first)) detail::restoreOrder(node, order.second);
        }
        return whole;
    }

    bool reset(const Options& options) { return reset(nullptr, options); }

    const std::string& error() const { return _loaded->error; }

private:
    // Plays an animation, or a motion on the node own.
    Playback start(const detail::Json& played, engine::Node* root, engine::Node* own, const Options& options)
    {
        for (const auto& parameter : options.parameters) {
            if (detail::member(detail::member(played, "parameters"), parameter.first).IsNull()) {
                return refuse("\"" + detail::textOf(detail::member(played, "name")) + "\" has no parameter \"" + parameter.first + "\"");
            }
        }
        Playback playback(_loaded->mark);
        detail::Targets targets(*_loaded->file, root, options.nodes);
        detail::Builder builder({_loaded->file, _loaded->motions, &played, options, targets, playback, false});
        auto tracks = builder.runs("tracks", "track");
        if (own) tracks.push_back(builder.motionOn(own));
        auto startValues = builder.runs("start", "start value");
        if (!builder.error.empty()) return refuse(builder.error);
        _loaded->noteRestOrders(targets);
        for (const auto& value : startValues) {
            value.action->startWithTarget(value.node);
            value.action->update(1);
            value.action->stop();
        }
        for (const auto& track : tracks) playback.run(track.node, track.action, track.tag);
        return playback;
    }

    const detail::Json* find(const std::string& name) const
    {
        if (!_loaded->file) return nullptr;
        for (const detail::Json* animation : detail::elementsOf(detail::member(*_loaded->file, "animations"))) {
            if (detail::textOf(detail::member(*animation, "name")) == name) return animation;
        }
        return nullptr;
    }

    Playback refuse(const std::string& cause)
    {
        _loaded->error = cause;
        Playback refused;
        refused.fail(cause);
        return refused;
    }

    void swap(Animations& other)
    {
        _loaded.swap(other._loaded);
        _watcher.swap(other._watcher);
    }

    std::unique_ptr<detail::Loaded> _loaded;
    std::unique_ptr<detail::Watcher> _watcher;
};

} // namespace kinora

#endif

// Outside the guard, so that it also counts where a precompiled header has included this one already.
#if defined(KINORA_AUDIO) && !defined(KINORA_AUDIO_INCLUDED)
#define KINORA_AUDIO_INCLUDED

#ifdef AX_VERSION
#include "audio/AudioEngine.h"
#else
#include "audio/include/AudioEngine.h"
#endif

namespace kinora {
namespace detail {

inline void playOnAudioEngine(const std::string& path, float volume)
{
#if defined(AX_VERSION) || COCOS2D_VERSION >= 0x00040000
    kinora::engine::AudioEngine::play2d(path, false, volume);
#else
    kinora::engine::experimental::AudioEngine::play2d(path, false, volume);
#endif
}

// Set as the game starts, so that the source files that define KINORA_AUDIO and those that do not share all other code.
static const bool hasAudioEngine = (enginePlayer() = playOnAudioEngine, true);

} // namespace detail
} // namespace kinora

#endif
