package dev.kinora.actions;

import dev.kinora.engine.Action;
import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;

/** Runs a clone of another action on the node, as a track of its own. It is how a loop follows an intro. */
public final class RunAction extends ActionInstant {
    private final Action action;
    private final int tag;

    /** Runs a clone of {@code action} with no tag. */
    public RunAction(Action action) {
        this(action, INVALID_TAG);
    }

    /** Runs a clone of {@code action} with {@code tag}. */
    public RunAction(Action action, int tag) {
        this.action = action;
        this.tag = tag;
    }

    @Override
    protected void execute(Node target) {
        Action copy = action.clone();
        copy.setTag(tag);
        target.runAction(copy);
    }

    @Override
    public RunAction clone() {
        return new RunAction(action, tag);
    }

    @Override
    public RunAction reverse() {
        return clone();
    }
}
