package dev.kinora.actions;

import dev.kinora.engine.Node;

/** Takes a node's scale to a value. It has no reverse. */
public final class ScaleTo extends PairTween {

    /** Scales to {@code scale} over {@code duration} seconds. */
    public ScaleTo(float duration, float scale) {
        this(duration, scale, scale);
    }

    /** Scales to a value for each axis over {@code duration} seconds. */
    public ScaleTo(float duration, float x, float y) {
        super(duration, x, y);
    }

    @Override
    protected void onStart(Node target) {
        startX = target.getScaleX();
        startY = target.getScaleY();
    }

    @Override
    protected void onUpdate(Node target, float t) {
        target.setScale(startX + (x - startX) * t, startY + (y - startY) * t);
    }

    @Override
    public ScaleTo clone() {
        return alike(new ScaleTo(getDuration(), x, y));
    }
}
