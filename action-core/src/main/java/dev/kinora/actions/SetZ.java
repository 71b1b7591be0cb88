package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;

/** Changes a node's place in the drawing order, by {@link Node#reorder}. */
public final class SetZ extends ActionInstant {
    private final int z;

    /** Sets the order among siblings to {@code z}. */
    public SetZ(int z) {
        this.z = z;
    }

    @Override
    protected void execute(Node target) {
        target.reorder(z);
    }

    @Override
    public SetZ clone() {
        return new SetZ(z);
    }

    @Override
    public SetZ reverse() {
        return clone();
    }
}
