package dev.kinora.actions;

import dev.kinora.engine.Action;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;

/**
 * Moves a layer like a camera, so that a node in it stays at the centre of the stage. It ends when that node stops
 * running. It has no duration, so it can only be the top of a track.
 */
public final class Follow extends Action {
    private final Node followed;
    private final Vec2 stageSize;
    private final Range rangeX;
    private final Range rangeY;

    /** Where the layer may be on one axis. */
    private record Range(float low, float high) {
        static final Range ANYWHERE = new Range(Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY);

        static Range within(float stage, float origin, float extent) {
            float low = stage - (origin + extent);
            float high = -origin;
            float middle = (low + high) / 2;
            return high < low ? new Range(middle, middle) : new Range(low, high);
        }

        float clamp(float value) {
            return value < low ? low : value > high ? high : value;
        }

        boolean isFixed() {
            return low == high;
        }
    }

    /** Follows a node's own position, not its world position, without limit. */
    public Follow(Node followed, Vec2 stageSize) {
        this(followed, stageSize, Range.ANYWHERE, Range.ANYWHERE);
    }

    /** Follows a node without showing anything outside a rectangle of the layer. All zeros mean no limit. */
    public Follow(Node followed, Vec2 stageSize, Vec2 boundsOrigin, Vec2 boundsSize) {
        this.followed = followed;
        this.stageSize = stageSize;
        boolean free = boundsOrigin.x() == 0 && boundsOrigin.y() == 0 && boundsSize.x() == 0 && boundsSize.y() == 0;
        rangeX = free ? Range.ANYWHERE : Range.within(stageSize.x(), boundsOrigin.x(), boundsSize.x());
        rangeY = free ? Range.ANYWHERE : Range.within(stageSize.y(), boundsOrigin.y(), boundsSize.y());
    }

    private Follow(Node followed, Vec2 stageSize, Range rangeX, Range rangeY) {
        this.followed = followed;
        this.stageSize = stageSize;
        this.rangeX = rangeX;
        this.rangeY = rangeY;
    }

    @Override
    public void step(float dt) {
        update(0);
    }

    @Override
    protected void onUpdate(Node target, float t) {
        if (!rangeX.isFixed() || !rangeY.isFixed()) {
            target.setPosition(
                    rangeX.clamp(stageSize.x() * 0.5f - followed.getPositionX()),
                    rangeY.clamp(stageSize.y() * 0.5f - followed.getPositionY()));
        }
    }

    @Override
    public boolean isDone() {
        return !followed.isRunning();
    }

    @Override
    public Follow clone() {
        return new Follow(followed, stageSize, rangeX, rangeY);
    }

    @Override
    public Follow reverse() {
        return clone();
    }
}
