package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;

/** Puts a node at a point. */
public final class Place extends ActionInstant {
    private final Vec2 position;

    /** Places the node at {@code position}, in its parent's coordinates. */
    public Place(Vec2 position) {
        this.position = position;
    }

    @Override
    protected void execute(Node target) {
        target.setPosition(position.x(), position.y());
    }

    @Override
    public Place clone() {
        return new Place(position);
    }

    @Override
    public Place reverse() {
        return clone();
    }
}
