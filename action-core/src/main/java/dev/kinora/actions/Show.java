package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;

/** Makes a node visible. */
public final class Show extends ActionInstant {

    /** Creates the action. */
    public Show() {}

    @Override
    protected void execute(Node target) {
        target.setVisible(true);
    }

    @Override
    public Show clone() {
        return new Show();
    }

    @Override
    public Hide reverse() {
        return new Hide();
    }
}
