package dev.kinora.editor.edit.stage;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;

/** Which coordinates a drag changes. */
public enum Axis {
    X,
    Y,
    BOTH;

    /** One unit along this axis, or (1, 1) for both. */
    public Vec2 unit() {
        return new Vec2(this == Y ? 0 : 1, this == X ? 0 : 1);
    }

    /** The axis of a space that lies closest to an offset on the stage. */
    static Axis nearest(Vec2 offset, Matrix space) {
        return X.alignment(offset, space) >= Y.alignment(offset, space) ? X : Y;
    }

    private double alignment(Vec2 offset, Matrix space) {
        return Math.abs(PlaneGeometry.dot(offset, PlaneGeometry.withLength(space.applyToOffset(unit()), 1)));
    }

    /** Converts an offset on the stage to the closest offset in a space that lies along this axis. */
    Vec2 toLocal(Vec2 offset, Matrix space) {
        return this == BOTH
                ? space.inverse().orElseThrow().applyToOffset(offset)
                : unit().times((float) PlaneGeometry.projection(offset, space.applyToOffset(unit())));
    }
}
