package dev.kinora.actions;

import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;

/**
 * Plays an action from its end to its start. Unlike {@code reverse()} it takes any action, but a sequence inside it
 * fires its callbacks on the first frame and does not undo its earlier moves.
 */
public final class ReverseTime extends Wrapper {
    /** Plays a clone of {@code action} backwards. */
    public ReverseTime(FiniteTimeAction action) {
        super(Copies.cloneOf(action));
    }

    @Override
    protected void onUpdate(Node target, float t) {
        inner.update(1 - t);
    }

    @Override
    public ReverseTime clone() {
        // That makes two clones, as in the engine, and each may pad a spawn further.
        return new ReverseTime(Copies.cloneOf(inner));
    }

    /** Returns a clone of the action inside. */
    @Override
    public FiniteTimeAction reverse() {
        return Copies.cloneOf(inner);
    }

    @Override
    public ReverseTime forEngine(EngineProfile other) {
        return new ReverseTime(inner.forEngine(other));
    }
}
