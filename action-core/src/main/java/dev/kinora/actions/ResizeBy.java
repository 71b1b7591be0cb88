package dev.kinora.actions;

import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;

/** Adds to a node's content size. */
public final class ResizeBy extends PairTween {

    /** Grows by {@code delta} over {@code duration} seconds. */
    public ResizeBy(float duration, Vec2 delta) {
        super(duration, delta.x(), delta.y());
    }

    @Override
    protected void onStart(Node target) {
        startX = target.getWidth();
        startY = target.getHeight();
    }

    @Override
    protected void onUpdate(Node target, float t) {
        target.setContentSize(startX + x * t, startY + y * t);
    }

    @Override
    public ResizeBy clone() {
        return alike(new ResizeBy(getDuration(), new Vec2(x, y)));
    }

    @Override
    public ResizeBy reverse() {
        return alike(new ResizeBy(getDuration(), new Vec2(x, y).negated()));
    }
}
