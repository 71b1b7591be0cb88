package dev.kinora.actions;

import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;

/** Moves a node in a straight line to a point, which any other move meanwhile shifts. It has no reverse. */
public final class MoveTo extends StackingMove {
    private final Vec2 position;
    private float deltaX;
    private float deltaY;

    /** Moves to {@code position} over {@code duration} seconds. */
    public MoveTo(float duration, Vec2 position) {
        super(duration);
        this.position = position;
    }

    @Override
    protected void onStart(Node target) {
        super.onStart(target);
        deltaX = position.x() - target.getPositionX();
        deltaY = position.y() - target.getPositionY();
    }

    @Override
    protected void onUpdate(Node target, float t) {
        moveToOffset(target, deltaX * t, deltaY * t);
    }

    @Override
    public MoveTo clone() {
        return alike(new MoveTo(getDuration(), position));
    }
}
