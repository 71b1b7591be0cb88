package dev.kinora.actions;

import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;

/** Moves a node along a cubic Bezier whose points are in its parent's coordinates. It has no reverse. */
public final class BezierTo extends BezierMove {

    /** Moves to {@code end} over {@code duration} seconds. */
    public BezierTo(float duration, Vec2 control1, Vec2 control2, Vec2 end) {
        super(duration, control1, control2, end);
    }

    @Override
    protected void onStart(Node target) {
        super.onStart(target);
        originX = target.getPositionX();
        originY = target.getPositionY();
    }

    @Override
    public BezierTo clone() {
        return alike(new BezierTo(getDuration(), control1, control2, end));
    }
}
