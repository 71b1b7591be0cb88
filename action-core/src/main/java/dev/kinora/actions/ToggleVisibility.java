package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;

/** Hides a visible node, or shows a hidden one. */
public final class ToggleVisibility extends ActionInstant {

    /** Creates the action. */
    public ToggleVisibility() {}

    @Override
    protected void execute(Node target) {
        target.setVisible(!target.isVisible());
    }

    @Override
    public ToggleVisibility clone() {
        return new ToggleVisibility();
    }

    @Override
    public ToggleVisibility reverse() {
        return clone();
    }
}
