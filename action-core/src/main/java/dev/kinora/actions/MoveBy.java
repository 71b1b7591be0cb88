package dev.kinora.actions;

import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;

/** Moves a node in a straight line by an offset. Moves that run together add up. */
public final class MoveBy extends StackingMove {
    private final float deltaX;
    private final float deltaY;

    /** Moves by {@code delta} over {@code duration} seconds. */
    public MoveBy(float duration, Vec2 delta) {
        super(duration);
        deltaX = delta.x();
        deltaY = delta.y();
    }

    @Override
    protected void onUpdate(Node target, float t) {
        moveToOffset(target, deltaX * t, deltaY * t);
    }

    @Override
    public MoveBy clone() {
        return alike(new MoveBy(getDuration(), new Vec2(deltaX, deltaY)));
    }

    @Override
    public MoveBy reverse() {
        return alike(new MoveBy(getDuration(), new Vec2(deltaX, deltaY).negated()));
    }
}
