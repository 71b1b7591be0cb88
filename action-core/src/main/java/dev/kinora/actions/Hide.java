package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;

/** Makes a node invisible. */
public final class Hide extends ActionInstant {

    /** Creates the action. */
    public Hide() {}

    @Override
    protected void execute(Node target) {
        target.setVisible(false);
    }

    @Override
    public Hide clone() {
        return new Hide();
    }

    @Override
    public Show reverse() {
        return new Show();
    }
}
