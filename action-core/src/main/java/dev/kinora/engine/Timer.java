package dev.kinora.engine;

import org.jspecify.annotations.Nullable;

/** A scheduled callback: an update that runs every tick, or a timer. {@link Scheduler} and {@link Node} make them. */
public final class Timer {
    /** The repeat count of a timer that runs until it is unscheduled. */
    public static final int FOREVER = -1;

    final int priority;

    /** This timer's place in a scheduler, while it has one. */
    TimerList.@Nullable Slot slot;

    private final TickListener callback;
    private final boolean everyTick;
    private final float interval;
    private float delay;
    private int repeatsLeft;
    private float elapsed;
    private boolean started;
    private boolean paused;
    private boolean scheduled = true;

    private Timer(TickListener callback, boolean everyTick, int priority, float interval, int repeat, float delay) {
        this.callback = callback;
        this.everyTick = everyTick;
        this.priority = priority;
        this.interval = interval;
        this.repeatsLeft = repeat;
        this.delay = delay;
    }

    static Timer update(TickListener callback, int priority) {
        return new Timer(callback, true, priority, 0, FOREVER, 0);
    }

    static Timer repeating(TickListener callback, float interval, int repeat, float delay) {
        if (!(interval >= 0 && delay >= 0) || repeat < FOREVER) {
            throw new IllegalArgumentException("a timer's interval, repeat and delay cannot be negative: " + interval
                    + ", " + repeat + ", " + delay);
        }
        return new Timer(callback, false, 0, interval, repeat, delay);
    }

    /** Ends the calls for good, at once. It is safe from inside any callback. */
    public void unschedule() {
        scheduled = false;
        leaveScheduler();
    }

    /** Returns false once this was unscheduled or has made its last call. */
    public boolean isScheduled() {
        return scheduled;
    }

    /** Holds the calls back. No time passes for a paused timer. */
    public void pause() {
        paused = true;
    }

    /** Carries on after {@link #pause}. */
    public void resume() {
        paused = false;
    }

    boolean isUpdate() {
        return everyTick;
    }

    void leaveScheduler() {
        if (slot != null) {
            slot.vacate();
            slot = null;
        }
    }

    void advance(float dt) {
        if (paused) {
            return;
        }
        if (everyTick) {
            callback.onTick(dt);
        } else if (started) {
            elapsed += dt;
            fireWhatIsDue();
        } else {
            // As with an action, the first tick's time went by before the timer existed.
            started = true;
        }
    }

    private void fireWhatIsDue() {
        do {
            float wait = delay > 0 ? delay : interval > 0 ? interval : elapsed;
            if (!(elapsed >= wait)) {
                return;
            }
            float left = elapsed - wait;
            // A wait too small to subtract would never use the time up.
            elapsed = left < elapsed ? left : 0;
            delay = 0;
            if (repeatsLeft == 0) {
                unschedule();
            } else if (repeatsLeft != FOREVER) {
                repeatsLeft--;
            }
            callback.onTick(wait);
        } while (interval > 0 && slot != null && !paused);
    }
}
