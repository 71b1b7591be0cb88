package dev.kinora.actions;

import dev.kinora.engine.Action;
import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;
import java.util.function.Supplier;

/** Runs a fresh copy of another action on the node, as a track of its own. It is how a loop follows an intro. */
public final class RunAction extends ActionInstant {
    private final Supplier<? extends Action> factory;
    private final int tag;

    /** Runs a clone of {@code action} with no tag. */
    public RunAction(Action action) {
        this(action, INVALID_TAG);
    }

    /** Runs a clone of {@code action} with {@code tag}. */
    public RunAction(Action action, int tag) {
        this(action::clone, tag);
    }

    /**
     * Runs a new action from {@code factory} each time, with {@code tag}. Unlike a clone, whose spawns are padded
     * afresh, that plays to the last bit as if the action were written out in a callback.
     */
    public RunAction(Supplier<? extends Action> factory, int tag) {
        this.factory = factory;
        this.tag = tag;
    }

    @Override
    protected void execute(Node target) {
        Action copy = factory.get();
        copy.setTag(tag);
        target.runAction(copy);
    }

    @Override
    public RunAction clone() {
        return new RunAction(factory, tag);
    }

    @Override
    public RunAction reverse() {
        return clone();
    }
}
