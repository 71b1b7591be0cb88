package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;

/** Removes a node from its parent, if it has one. The step in progress still runs to its end. */
public final class RemoveSelf extends ActionInstant {
    private final boolean cleanup;

    /** Removes the node with cleanup. */
    public RemoveSelf() {
        this(true);
    }

    /** Removes the node. Without {@code cleanup}, its actions and timers wait, paused, for it to return. */
    public RemoveSelf(boolean cleanup) {
        this.cleanup = cleanup;
    }

    @Override
    protected void execute(Node target) {
        target.removeFromParentAndCleanup(cleanup);
    }

    @Override
    public RemoveSelf clone() {
        return new RemoveSelf(cleanup);
    }

    @Override
    public RemoveSelf reverse() {
        return clone();
    }
}
