package dev.kinora.actions;

import dev.kinora.engine.Node;

/** Turns a node to an angle, in degrees clockwise, the short way: 270 ends at -90. It has no reverse. */
public final class RotateTo extends PairTween {

    /** Turns to {@code angle} over {@code duration} seconds. */
    public RotateTo(float duration, float angle) {
        this(duration, angle, angle);
    }

    /** Turns to a rotation-skew pair over {@code duration} seconds. */
    public RotateTo(float duration, float x, float y) {
        super(duration, x, y);
    }

    @Override
    protected void onStart(Node target) {
        startX = target.getRotationX() % 360;
        startY = target.getRotationY() % 360;
    }

    @Override
    protected void onUpdate(Node target, float t) {
        target.setRotation(startX + shortWay(x - startX) * t, startY + shortWay(y - startY) * t);
    }

    @Override
    public RotateTo clone() {
        return alike(new RotateTo(getDuration(), x, y));
    }
}
