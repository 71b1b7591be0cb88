package dev.kinora.editor.edit.stage;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.Map;

/** Scales nodes by one factor, each from its own anchor and along its own axes. */
public final class Scaling {
    private static final double STEP = 0.01;

    /** A corner closer than this to an axis does not scale across it, since the factor would be huge. */
    private static final double MIN_CORNER_PIXELS = 4;

    private Scaling() {}

    /** The scales after a drag of the handle that was at {@code handle} on the stage, along the line from the anchor. */
    public static Map<String, Vec2> byArm(DraggedNodes dragged, Vec2 handle, Axis axis, DragInput input) {
        float growth = (float) PlaneGeometry.projection(input.offset(), handle.minus(dragged.anchor()));
        return grown(dragged, (input.locked() ? Axis.BOTH : axis).unit().times(growth));
    }

    /** The scales with which the corner that was at {@code corner} on the stage follows the pointer. */
    public static Map<String, Vec2> byCorner(DraggedNodes dragged, Vec2 corner, DragInput input) {
        Matrix axes = dragged.ownAxes();
        if (input.locked() || !axes.isInvertible()) {
            return byArm(dragged, corner, Axis.BOTH, input);
        }
        Vec2 toCorner = Axis.BOTH.toLocal(corner.minus(dragged.anchor()), axes);
        Vec2 offset = Axis.BOTH.toLocal(input.offset(), axes);
        double least = MIN_CORNER_PIXELS / (input.zoom() * axes.largestScale());
        float x = Math.abs(toCorner.x()) < least ? 0 : offset.x() / toCorner.x();
        float y = Math.abs(toCorner.y()) < least ? 0 : offset.y() / toCorner.y();
        return grown(dragged, new Vec2(x, y));
    }

    private static Map<String, Vec2> grown(DraggedNodes dragged, Vec2 growth) {
        return dragged.valuesById(node -> {
            Vec2 scale = dragged.pose().scale(node);
            return new Vec2(grown(scale.x(), growth.x()), grown(scale.y(), growth.y()));
        });
    }

    /** Multiplying could never change a scale of zero, so it grows by as much as a scale of 1 would. */
    private static float grown(float scale, float growth) {
        float base = scale == 0 ? 1 : scale;
        double step = Math.abs(base) < 0.1 ? STEP / 10 : STEP;
        return growth == 0 ? scale : Rounding.toStep(scale + base * growth, step);
    }
}
