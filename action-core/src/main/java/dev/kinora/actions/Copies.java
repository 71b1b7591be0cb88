package dev.kinora.actions;

import dev.kinora.engine.Action;
import dev.kinora.engine.FiniteTimeAction;

/** Copies of a container's children. They keep their engine, even if their class does not see to that. */
final class Copies {
    private Copies() {}

    static FiniteTimeAction cloneOf(FiniteTimeAction action) {
        return (FiniteTimeAction) following(action, action.clone());
    }

    static FiniteTimeAction reverseOf(FiniteTimeAction action) {
        return (FiniteTimeAction) following(action, action.reverse());
    }

    /** Returns {@code action}, or a copy if it takes one to follow the engine of {@code model}. */
    static Action following(Action model, Action action) {
        return action.getEngine() == model.getEngine() ? action : action.forEngine(model.getEngine());
    }
}
