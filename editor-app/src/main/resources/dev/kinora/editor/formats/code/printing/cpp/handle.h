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
