package dev.kinora.actions;

import dev.kinora.engine.Action;
import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;

/** Plays an action faster or slower. It has no duration, so it can only be the top of a track. */
public final class Speed extends Action {
    private final FiniteTimeAction inner;
    private float speed;

    /** Plays {@code action} at {@code speed} times its own pace. */
    public Speed(ActionInterval action, float speed) {
        this(speed, action);
    }

    private Speed(float speed, FiniteTimeAction action) {
        super(action.getEngine());
        inner = action;
        this.speed = speed;
    }

    /** Returns the factor on time. */
    public float getSpeed() {
        return speed;
    }

    /** Changes the factor on time, also while playing. */
    public void setSpeed(float speed) {
        this.speed = speed;
    }

    @Override
    protected void onStart(Node target) {
        startChild(inner, target);
    }

    @Override
    public void step(float dt) {
        inner.step(dt * speed);
    }

    @Override
    protected void onStop(Node target) {
        inner.stop();
    }

    @Override
    public boolean isDone() {
        return inner.isDone();
    }

    @Override
    public Speed clone() {
        return new Speed(speed, Copies.cloneOf(inner));
    }

    @Override
    public Speed reverse() {
        return new Speed(speed, Copies.reverseOf(inner));
    }

    @Override
    public Speed forEngine(EngineProfile other) {
        return new Speed(speed, inner.forEngine(other));
    }
}
