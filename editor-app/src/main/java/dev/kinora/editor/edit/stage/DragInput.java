package dev.kinora.editor.edit.stage;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;

/**
 * The state of a drag on the stage.
 *
 * @param from where it began, on the stage
 * @param to where the pointer is, on the stage
 * @param zoom pixels per unit of the stage
 * @param locked whether Shift is down, which constrains it to an axis, to angle steps or to the aspect ratio
 * @param free whether Alt is down, which turns snapping off and moves a control handle without the opposite one
 * @param grid the spacing of the grid that it snaps to, or 0
 */
public record DragInput(Vec2 from, Vec2 to, double zoom, boolean locked, boolean free, double grid) {
    private static final double SNAP_PIXELS = 8;

    public Vec2 offset() {
        return to.minus(from);
    }

    /** The axis that the drag is constrained to: the handle's own, or while locked, the nearest axis of the space. */
    public Axis constrainedAxis(Axis axis, Matrix space) {
        return locked && axis == Axis.BOTH ? Axis.nearest(offset(), space) : axis;
    }

    /** The candidate that a point of the stage snaps to. */
    public <T> Optional<T> snap(Collection<T> candidates, Function<T, Vec2> place, Vec2 point) {
        return free ? Optional.empty() : PlaneGeometry.nearest(candidates, place, point, SNAP_PIXELS / zoom);
    }

    /**
     * How far the drag moves a point, in the point's own space. The point lands on the grid, or else moves by a round
     * amount.
     *
     * @param space maps the point's space to the stage, and must be invertible
     */
    public Vec2 displacement(Vec2 point, Matrix space, Axis axis) {
        boolean snaps = grid > 0 && !free;
        Vec2 onStage = space.apply(point);
        Vec2 offset = snaps ? Rounding.toStep(onStage.plus(offset()), grid).minus(onStage) : offset();
        Vec2 local = constrainedAxis(axis, space).toLocal(offset, space);
        return snaps ? local : Rounding.toStep(local, Rounding.stepAt(zoom * space.largestScale()));
    }
}
