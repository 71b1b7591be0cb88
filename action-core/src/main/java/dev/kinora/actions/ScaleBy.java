package dev.kinora.actions;

import dev.kinora.engine.Node;

/** Multiplies a node's scale. */
public final class ScaleBy extends PairTween {

    /** Scales by {@code factor} over {@code duration} seconds. */
    public ScaleBy(float duration, float factor) {
        this(duration, factor, factor);
    }

    /** Scales by a factor for each axis over {@code duration} seconds. */
    public ScaleBy(float duration, float x, float y) {
        super(duration, x, y);
    }

    @Override
    protected void onStart(Node target) {
        startX = target.getScaleX();
        startY = target.getScaleY();
    }

    @Override
    protected void onUpdate(Node target, float t) {
        target.setScale(startX + (startX * x - startX) * t, startY + (startY * y - startY) * t);
    }

    @Override
    public ScaleBy clone() {
        return alike(new ScaleBy(getDuration(), x, y));
    }

    @Override
    public ScaleBy reverse() {
        return alike(new ScaleBy(getDuration(), 1 / x, 1 / y));
    }
}
