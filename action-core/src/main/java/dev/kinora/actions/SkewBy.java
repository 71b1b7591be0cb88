package dev.kinora.actions;

import dev.kinora.engine.Node;

/** Skews a node by two angles, in degrees. */
public final class SkewBy extends PairTween {

    /** Skews by {@code x} and {@code y} over {@code duration} seconds. */
    public SkewBy(float duration, float x, float y) {
        super(duration, x, y);
    }

    @Override
    protected void onStart(Node target) {
        startX = target.getSkewX() % 180;
        startY = target.getSkewY() % 360;
    }

    @Override
    protected void onUpdate(Node target, float t) {
        target.setSkew(startX + x * t, startY + y * t);
    }

    @Override
    public SkewBy clone() {
        return alike(new SkewBy(getDuration(), x, y));
    }

    @Override
    public SkewBy reverse() {
        return alike(new SkewBy(getDuration(), -x, -y));
    }
}
