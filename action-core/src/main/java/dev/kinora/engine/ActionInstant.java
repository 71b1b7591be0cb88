package dev.kinora.engine;

/** An action that takes no time. A subclass does its work in {@link #execute}. */
public abstract class ActionInstant extends FiniteTimeAction {
    private boolean done;

    /** Creates an action that has not started. */
    protected ActionInstant() {}

    /** Performs the effect. Every update calls this, whatever its progress. */
    protected abstract void execute(Node target);

    @Override
    public final float getDuration() {
        return 0;
    }

    @Override
    public final void step(float dt) {
        update(1);
    }

    @Override
    public final boolean isDone() {
        return done;
    }

    @Override
    public abstract ActionInstant clone();

    /** Returns a copy, unless the subclass has an opposite. */
    @Override
    public ActionInstant reverse() {
        return clone();
    }

    @Override
    protected final void onUpdate(Node target, float t) {
        done = true;
        execute(target);
    }

    @Override
    protected final void onUpdateAfterStop(Node target, float t) {
        onUpdate(target, t);
    }

    @Override
    final void rewind() {
        done = false;
    }

    @Override
    final void onTakenOver() {
        done = true;
    }
}
