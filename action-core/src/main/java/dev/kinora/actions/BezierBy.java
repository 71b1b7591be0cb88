package dev.kinora.actions;

import dev.kinora.engine.Vec2;

/** Moves a node along a cubic Bezier whose points are offsets from where it starts. */
public final class BezierBy extends BezierMove {

    /** Moves by {@code end} over {@code duration} seconds. */
    public BezierBy(float duration, Vec2 control1, Vec2 control2, Vec2 end) {
        super(duration, control1, control2, end);
    }

    @Override
    public BezierBy clone() {
        return alike(new BezierBy(getDuration(), control1, control2, end));
    }

    @Override
    public BezierBy reverse() {
        return alike(new BezierBy(getDuration(), control2.minus(end), control1.minus(end), end.negated()));
    }
}
