package dev.kinora.actions;

import dev.kinora.engine.Node;

/** Skews a node to two angles, in degrees, the short way. It has no reverse. */
public final class SkewTo extends PairTween {

    /** Skews to {@code x} and {@code y} over {@code duration} seconds. */
    public SkewTo(float duration, float x, float y) {
        super(duration, x, y);
    }

    @Override
    protected void onStart(Node target) {
        startX = target.getSkewX() % 180;
        startY = target.getSkewY() % 360;
    }

    @Override
    protected void onUpdate(Node target, float t) {
        target.setSkew(startX + shortWay(x - startX) * t, startY + shortWay(y - startY) * t);
    }

    @Override
    public SkewTo clone() {
        return alike(new SkewTo(getDuration(), x, y));
    }
}
