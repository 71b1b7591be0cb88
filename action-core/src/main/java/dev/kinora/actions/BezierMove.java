package dev.kinora.actions;

import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.math.FloatMath;

/** A move along a cubic Bezier that begins where the node is. */
abstract class BezierMove extends StackingMove {
    final Vec2 control1;
    final Vec2 control2;
    final Vec2 end;

    /** What to take from the points to make them offsets. */
    float originX;

    float originY;

    BezierMove(float duration, Vec2 control1, Vec2 control2, Vec2 end) {
        super(duration);
        this.control1 = control1;
        this.control2 = control2;
        this.end = end;
    }

    @Override
    protected final void onUpdate(Node target, float t) {
        moveToOffset(
                target,
                FloatMath.bezier(0, control1.x() - originX, control2.x() - originX, end.x() - originX, t),
                FloatMath.bezier(0, control1.y() - originY, control2.y() - originY, end.y() - originY, t));
    }
}
