// What drives actions: their base classes, the manager, the scheduler and the director.
#pragma once

#include "basics.h"

namespace cocos2d {

struct Node;
struct Action;

// The outermost of the engine's own actions that was started since this was cleared. It looks through a game's wrapper.
static Action* firstStarted;

struct Action : Ref {
    static const int INVALID_TAG = -1;
    std::string type, fields;
    // Shared with the record of its run, which may outlive it.
    std::shared_ptr<int> sharedTag = std::make_shared<int>(int(INVALID_TAG));
    int getTag() const { return *sharedTag; }
    void setTag(int value) { *sharedTag = value; }
    unsigned flags = 0;
    unsigned getFlags() const { return flags; }
    void setFlags(unsigned value) { flags = value; }
    Node* getTarget() const { return _target; }
    Node* getOriginalTarget() const { return _originalTarget; }
    virtual Action* clone() const { return nullptr; }
    virtual Action* reverse() const { return nullptr; }
    virtual void startWithTarget(Node* node) { _target = _originalTarget = node; }
    virtual void step(float) {}
    virtual void update(float) {}
    virtual void stop() { _target = nullptr; }
    virtual bool isDone() const { return true; }
    virtual std::string json() { return "{\"type\":\"" + type + "\"" + fields + "}"; }
protected:
    Node* _target = nullptr;
    Node* _originalTarget = nullptr;
};
struct EngineAction : Action {
    void startWithTarget(Node* node) override {
        Action::startWithTarget(node);
        if (!firstStarted) firstStarted = this;
    }
};
struct FiniteTimeAction : EngineAction {
    float duration = 0;
    bool done = false;
    void startWithTarget(Node* node) override { EngineAction::startWithTarget(node); done = false; }
    bool isDone() const override { return done; }
};
struct ActionInstant : FiniteTimeAction {
    std::function<void(Node*)> call;
    void step(float) override { update(1); }
    void update(float) override { done = true; call(_target); }
};
struct ActionInterval : FiniteTimeAction {
    float elapsed = -1, time = 0, askedDuration = 0;
    float getElapsed() const { return std::fmax(0, elapsed); }
    float getDuration() const { return duration; }
    void setDuration(float seconds) { duration = std::fabs(seconds) <= 1e-6f ? 1e-6f : seconds; }
    bool initWithDuration(float seconds) { askedDuration = seconds; setDuration(seconds); return true; }
    std::string json() override;
    ActionInterval* clone() const override { return nullptr; }
    ActionInterval* reverse() const override { return nullptr; }
    void startWithTarget(Node* node) override { FiniteTimeAction::startWithTarget(node); elapsed = -1; }
    void update(float given) override { time = given; }
    void step(float dt) override {
        elapsed = elapsed < 0 ? 1e-6f : elapsed + dt;
        update(clampf(elapsed / duration, 0, 1));
        done = elapsed >= duration;
    }
};

struct ActionManager {
    struct Entry {
        RefPtr<Ref> node;
        std::vector<RefPtr<Action>> actions;
        bool paused;
        int cursor;
    };
    std::list<Entry> entries;
    Entry* visited = nullptr;

    Entry* find(const Ref* node) {
        for (auto& entry : entries) if (entry.node == node) return &entry;
        return nullptr;
    }
    void add(Action* action, Ref* node, bool paused) {
        if (!find(node)) entries.push_back(Entry{node, {}, paused, 0});
        find(node)->actions.push_back(action);
    }
    Action* getActionByTag(int tag, const Ref* node) {
        if (auto entry = find(node)) for (auto& action : entry->actions) if (action->getTag() == tag) return action;
        return nullptr;
    }
    void setPaused(const Ref* node, bool paused) { if (auto entry = find(node)) entry->paused = paused; }

    // Takes actions out without stopping them. They and the node are let go only when the lists are in order.
    void removeIf(const Ref* node, const std::function<bool(Action*)>& matches) {
        auto entry = find(node);
        if (!entry) return;
        // Axmol 2.3.1 would free the node twice.
        if (entry != visited && node->getReferenceCount() == 1) std::abort();
        Entry held = *entry;
        for (int at = int(entry->actions.size()) - 1; at >= 0; --at) {
            if (!matches(entry->actions[at])) continue;
            entry->actions.erase(entry->actions.begin() + at);
            if (at <= entry->cursor) --entry->cursor;
        }
        if (entry->actions.empty() && entry != visited) entries.remove_if([=](const Entry& each) { return &each == entry; });
    }
    void removeAction(Action* action) {
        for (auto& entry : entries) {
            if (std::count(entry.actions.begin(), entry.actions.end(), action) == 0) continue;
            return removeIf(entry.node, [=](Action* each) { return each == action; });
        }
    }
    void removeAllActions() { while (!entries.empty()) removeIf(entries.front().node, [](Action*) { return true; }); }

    void update(float dt) {
        std::list<Entry> dropped;
        for (auto entry = entries.begin(); entry != entries.end();) {
            visited = &*entry;
            auto& actions = entry->actions;
            bool paused = entry->paused;
            for (entry->cursor = 0; !paused && entry->cursor < int(actions.size()); ++entry->cursor) {
                RefPtr<Action> action = actions[entry->cursor];
                action->step(dt);
                if (std::count(actions.begin(), actions.end(), action.get()) == 0 || !action->isDone()) continue;
                action->stop();
                removeAction(action);
            }
            visited = nullptr;
            auto was = entry++;
            if (actions.empty() || was->node->getReferenceCount() == 1) dropped.splice(dropped.end(), entries, was);
        }
    }
};

struct Scheduler : Ref {
    struct Timer { std::function<void(float)> call; float interval, elapsed; };
    using Key = std::pair<void*, std::string>;
    ActionManager actions;
    std::map<Key, Timer> timers;
    std::vector<std::function<void()>> posted;

    void schedule(const std::function<void(float)>& call, void* owner, float interval, bool, Text key) {
        timers[Key(owner, key)] = Timer{call, interval, 0};
    }
    void unschedule(Text key, void* owner) { timers.erase(Key(owner, key)); }
#ifdef AX_VERSION
    void runOnAxmolThread(std::function<void()> work) { posted.push_back(work); }
#else
    void performFunctionInCocosThread(std::function<void()> work) { posted.push_back(work); }
#endif

    void update(float dt) {
        actions.update(dt);
        for (auto& each : std::map<Key, Timer>(timers)) {
            auto timer = timers.find(each.first);
            if (timer == timers.end() || (timer->second.elapsed += dt) < timer->second.interval) continue;
            timer->second.elapsed = 0;
            each.second.call(dt);
        }
        std::vector<std::function<void()>> due;
        due.swap(posted);
        for (auto& work : due) work();
    }
};

struct TextureCache;
struct Director {
    Scheduler scheduler;
    Size visibleSize = Size(960, 640);
    Vec2 visibleOrigin;
    static Director* getInstance() { static auto director = new Director; return director; }
    Scheduler* getScheduler() { return &scheduler; }
    ActionManager* getActionManager() { return &scheduler.actions; }
    float getContentScaleFactor() const { return 1; }
    Size getVisibleSize() const { return visibleSize; }
    Vec2 getVisibleOrigin() const { return visibleOrigin; }
    TextureCache* getTextureCache();
};

// Plays so many frames, each up to the point at which it would be drawn.
inline void tick(int frames = 1, float dt = 1.0f / 60) {
    while (frames-- > 0) {
        Director::getInstance()->scheduler.update(dt);
        std::vector<Ref*> due;
        due.swap(Ref::pool());
        for (auto each : due) each->release();
    }
}

} // namespace cocos2d
