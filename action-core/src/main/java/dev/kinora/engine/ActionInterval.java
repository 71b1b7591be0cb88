package dev.kinora.engine;

import dev.kinora.internal.math.FloatMath;

/**
 * An action that takes time. A subclass reads the node in {@link #onStart} and writes to it in {@link #onUpdate}:
 *
 * <pre>{@code
 * final class Shake extends ActionInterval {
 *     private float restX;
 *
 *     Shake(float duration) { super(duration); }
 *
 *     protected void onStart(Node target) { restX = target.getPositionX(); }
 *
 *     protected void onUpdate(Node target, float t) {
 *         target.setPosition(restX + 8 * (1 - t) * (float) Math.sin(40 * t), target.getPositionY());
 *     }
 *
 *     public Shake clone() { return new Shake(getDuration()); }
 * }
 * }</pre>
 */
public abstract class ActionInterval extends FiniteTimeAction {
    private static final byte STEPPED = 1;
    private static final byte DONE = 2;

    /** As it was given, whatever the engine makes of it. */
    private float duration;

    private float elapsed;
    private byte progress;

    /** Creates an action of {@code duration} seconds. In cocos2d-x 3.17, one within a millionth of zero becomes a millionth. */
    protected ActionInterval(float duration) {
        this.duration = duration;
    }

    /** Creates a container that follows an engine, which should be that of the actions in it. */
    protected ActionInterval(float duration, EngineProfile engine) {
        super(engine);
        this.duration = duration;
    }

    @Override
    public ActionInterval forEngine(EngineProfile other) {
        return (ActionInterval) super.forEngine(other);
    }

    @Override
    final void takeAfter(Action original) {
        super.takeAfter(original);
        // A copy is made from getDuration(), which may have hidden a zero.
        if (original instanceof ActionInterval interval && duration == interval.length()) {
            duration = interval.duration;
        }
    }

    private float length() {
        return duration > FloatMath.EPSILON ? duration : getEngine().durationOf(duration);
    }

    @Override
    public float getDuration() {
        return length();
    }

    /** Returns the seconds stepped since the start. It stays 0 inside a container that only calls {@link #update}. */
    public final float getElapsed() {
        return elapsed;
    }

    /** Advances by {@code dt} seconds. The first step after a start ignores {@code dt}, as in the engine. */
    @Override
    public void step(float dt) {
        elapsed = (progress & STEPPED) != 0 ? elapsed + dt : getEngine().clockStart();
        progress |= STEPPED;
        float length = length();
        float t = elapsed / length;
        // With a duration of 0, t is NaN, which must come out as 1.
        update(t <= 0 ? 0 : t < 1 ? t : 1);
        progress = (byte) (elapsed >= length ? progress | DONE : progress & STEPPED);
    }

    @Override
    public boolean isDone() {
        return (progress & DONE) != 0;
    }

    @Override
    public abstract ActionInterval clone();

    @Override
    protected abstract void onUpdate(Node target, float t);

    @Override
    final void rewind() {
        elapsed = 0;
        progress = 0;
    }
}
