package dev.kinora.engine;

/**
 * Hands out each tick's time: first to the action manager, then to the game's updates by priority, then to its
 * timers. For a callback that should pause and end with a node, use {@link Node#schedule} instead.
 */
public final class Scheduler {
    private final ActionManager actionManager;
    private final TimerList updates = new TimerList();
    private final TimerList timers = new TimerList();
    private float timeScale = 1;

    Scheduler(ActionManager actionManager) {
        this.actionManager = actionManager;
    }

    /** Runs one tick of {@code dt} seconds, multiplied by the time scale. */
    void update(float dt) {
        float scaled = dt * timeScale;
        actionManager.update(scaled);
        updates.run(scaled);
        timers.run(scaled);
    }

    /** Returns the time scale, 1 unless set. */
    public float getTimeScale() {
        return timeScale;
    }

    /** Sets the factor on every tick's length: 0.5 is slow motion. */
    public void setTimeScale(float timeScale) {
        this.timeScale = timeScale;
    }

    /** Calls back in every tick. Lower priorities come first, and equal ones in the order of scheduling. */
    public Timer scheduleUpdate(TickListener callback, int priority) {
        return add(Timer.update(callback, priority));
    }

    /**
     * Calls back at intervals, several times in one tick if that is long. A timer does not count its first tick.
     *
     * @param interval seconds between calls; 0 for one call a tick
     * @param repeat how many calls follow the first, or {@link Timer#FOREVER}
     * @param delay seconds before the first call; 0 to wait one interval
     */
    public Timer schedule(TickListener callback, float interval, int repeat, float delay) {
        return add(Timer.repeating(callback, interval, repeat, delay));
    }

    /** Calls back once, after {@code delay} seconds. */
    public Timer scheduleOnce(TickListener callback, float delay) {
        return schedule(callback, 0, 0, delay);
    }

    Timer add(Timer timer) {
        (timer.isUpdate() ? updates : timers).add(timer);
        return timer;
    }
}
