package dev.kinora.actions;

import dev.kinora.engine.Node;

/** Turns a node by an angle, in degrees clockwise. */
public final class RotateBy extends PairTween {

    /** Turns by {@code angle} over {@code duration} seconds. */
    public RotateBy(float duration, float angle) {
        this(duration, angle, angle);
    }

    /** Turns by a rotation-skew pair over {@code duration} seconds. */
    public RotateBy(float duration, float x, float y) {
        super(duration, x, y);
    }

    @Override
    protected void onStart(Node target) {
        startX = target.getRotationX();
        startY = target.getRotationY();
    }

    @Override
    protected void onUpdate(Node target, float t) {
        target.setRotation(startX + x * t, startY + y * t);
    }

    @Override
    public RotateBy clone() {
        return alike(new RotateBy(getDuration(), x, y));
    }

    @Override
    public RotateBy reverse() {
        return alike(new RotateBy(getDuration(), -x, -y));
    }
}
