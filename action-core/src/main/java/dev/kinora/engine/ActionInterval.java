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
    private final float duration;
    private float elapsed;
    private boolean stepped;
    private boolean done;

    /** Creates an action of {@code duration} seconds. One within a millionth of zero becomes a millionth. */
    protected ActionInterval(float duration) {
        this.duration = FloatMath.atLeastEpsilon(duration);
    }

    @Override
    public float getDuration() {
        return duration;
    }

    /** Returns the seconds stepped since the start. It stays 0 inside a container that only calls {@link #update}. */
    public final float getElapsed() {
        return elapsed;
    }

    /** Advances by {@code dt} seconds. The first step after a start ignores {@code dt}, as in the engine. */
    @Override
    public void step(float dt) {
        elapsed = stepped ? elapsed + dt : FloatMath.EPSILON;
        stepped = true;
        float t = elapsed / duration;
        update(t <= 0 ? 0 : t < 1 ? t : 1);
        done = elapsed >= duration;
    }

    @Override
    public boolean isDone() {
        return done;
    }

    @Override
    public abstract ActionInterval clone();

    @Override
    protected abstract void onUpdate(Node target, float t);

    @Override
    final void rewind() {
        elapsed = 0;
        stepped = false;
        done = false;
    }
}
