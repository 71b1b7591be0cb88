package dev.kinora.actions;

import dev.kinora.engine.FiniteTimeAction;

/** The other half of a pair made from one action. It takes no time, yet is not an instant. */
final class EmptyAction extends FiniteTimeAction {
    @Override
    public float getDuration() {
        return 0;
    }

    @Override
    public void step(float dt) {}

    @Override
    public boolean isDone() {
        return true;
    }

    @Override
    public EmptyAction clone() {
        return new EmptyAction();
    }

    @Override
    public EmptyAction reverse() {
        return clone();
    }
}
