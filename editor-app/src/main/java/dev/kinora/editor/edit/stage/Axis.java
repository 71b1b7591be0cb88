package dev.kinora.editor.edit.stage;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;

/** Which of a pair's parts a drag changes. */
public enum Axis {
    X,
    Y,
    BOTH;

    /** The step of one unit along this axis, or along each. */
    public Vec2 unit() {
        return new Vec2(this == Y ? 0 : 1, this == X ? 0 : 1);
    }

    /** The axis of a space that lies closest to an offset on the stage. */
    static Axis nearest(Vec2 offset, Matrix space) {
        return X.share(offset, space) >= Y.share(offset, space) ? X : Y;
    }

    private double share(Vec2 offset, Matrix space) {
        return Math.abs(PlaneGeometry.dot(offset, PlaneGeometry.withLength(space.applyToOffset(unit()), 1)));
    }

    /** The offset in a space, along this axis, that comes closest to one on the stage. */
    Vec2 measure(Vec2 offset, Matrix space) {
        return this == BOTH
                ? space.inverse().orElseThrow().applyToOffset(offset)
                : unit().times((float) PlaneGeometry.along(offset, space.applyToOffset(unit())));
    }
}
