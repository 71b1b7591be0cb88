package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;

/** Removes actions from the node, which may include the one that this is part of. */
public final class StopAction extends ActionInstant {
    private final int tag;

    /** Removes all the node's actions. */
    public StopAction() {
        tag = INVALID_TAG;
    }

    /** Removes every action with {@code tag}, which must not be {@link #INVALID_TAG}. */
    public StopAction(int tag) {
        if (tag == INVALID_TAG) {
            throw new IllegalArgumentException("tag -1 means \"no tag\" and cannot be stopped by");
        }
        this.tag = tag;
    }

    @Override
    protected void execute(Node target) {
        if (tag == INVALID_TAG) {
            target.stopAllActions();
        } else {
            target.stopAllActionsByTag(tag);
        }
    }

    @Override
    public StopAction clone() {
        return tag == INVALID_TAG ? new StopAction() : new StopAction(tag);
    }

    @Override
    public StopAction reverse() {
        return clone();
    }
}
