package dev.kinora.actions;

import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;

/** Takes a node's content size to a value. It has no reverse. */
public final class ResizeTo extends PairTween {

    /** Resizes to {@code size} over {@code duration} seconds. */
    public ResizeTo(float duration, Vec2 size) {
        super(duration, size.x(), size.y());
    }

    @Override
    protected void onStart(Node target) {
        startX = target.getWidth();
        startY = target.getHeight();
    }

    @Override
    protected void onUpdate(Node target, float t) {
        target.setContentSize(startX + (x - startX) * t, startY + (y - startY) * t);
    }

    @Override
    public ResizeTo clone() {
        return alike(new ResizeTo(getDuration(), new Vec2(x, y)));
    }
}
