package dev.kinora.actions;

import dev.kinora.engine.FiniteTimeAction;

/** The other half of a pair made from one action. It takes no time, yet is not an instant. */
final class Filler extends FiniteTimeAction {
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
    public Filler clone() {
        return new Filler();
    }

    @Override
    public Filler reverse() {
        return clone();
    }
}
