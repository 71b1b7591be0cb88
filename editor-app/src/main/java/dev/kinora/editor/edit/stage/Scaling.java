package dev.kinora.editor.edit.stage;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.Map;

/** Scales nodes by one factor, each from its own anchor and along its own axes. */
public final class Scaling {
    private static final double STEP = 0.01;

    /** A corner that is fewer pixels than this from an axis gives no leverage across that axis. */
    private static final double LEAST_LEVER = 4;

    private Scaling() {}

    /** The scales after a drag of the handle that was at {@code handle} on the stage, along the line from the anchor. */
    public static Map<String, Vec2> byArm(DraggedNodes held, Vec2 handle, Axis axis, DragTarget aim) {
        float growth = (float) PlaneGeometry.along(aim.offset(), handle.minus(held.anchor()));
        return grown(held, (aim.locked() ? Axis.BOTH : axis).unit().times(growth));
    }

    /** The scales with which the corner that was at {@code corner} on the stage follows the pointer. */
    public static Map<String, Vec2> byCorner(DraggedNodes held, Vec2 corner, DragTarget aim) {
        Matrix axes = held.ownAxes();
        if (aim.locked() || !axes.isInvertible()) {
            return byArm(held, corner, Axis.BOTH, aim);
        }
        Vec2 lever = Axis.BOTH.measure(corner.minus(held.anchor()), axes);
        Vec2 pull = Axis.BOTH.measure(aim.offset(), axes);
        double least = LEAST_LEVER / (aim.zoom() * axes.largestScale());
        return grown(
                held,
                new Vec2(
                        Math.abs(lever.x()) < least ? 0 : pull.x() / lever.x(),
                        Math.abs(lever.y()) < least ? 0 : pull.y() / lever.y()));
    }

    private static Map<String, Vec2> grown(DraggedNodes held, Vec2 growth) {
        return held.each(node -> {
            Vec2 scale = held.pose().scale(node);
            return new Vec2(grown(scale.x(), growth.x()), grown(scale.y(), growth.y()));
        });
    }

    /** No factor would bring back a scale of zero, so that grows as a scale of 1 would. */
    private static float grown(float scale, float growth) {
        float base = scale == 0 ? 1 : scale;
        double step = Math.abs(base) < 0.1 ? STEP / 10 : STEP;
        return growth == 0 ? scale : Rounding.toStep(scale + base * growth, step);
    }
}
