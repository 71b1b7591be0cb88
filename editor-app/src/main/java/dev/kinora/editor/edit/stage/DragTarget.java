package dev.kinora.editor.edit.stage;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;

/**
 * Where a drag has come to, and how it is to be taken.
 *
 * @param from where it began, on the stage
 * @param to where the pointer is, on the stage
 * @param zoom pixels to a unit of the stage
 * @param locked whether it keeps to an axis, to steps or to the ratio
 * @param free whether nothing snaps, and handles go their own way
 * @param grid the spacing of the grid that it snaps to, or 0
 */
public record DragTarget(Vec2 from, Vec2 to, double zoom, boolean locked, boolean free, double grid) {
    private static final double SNAP_PIXELS = 8;

    public Vec2 offset() {
        return to.minus(from);
    }

    /** The axis of a space that the drag keeps to: the handle's own, or while locked the nearest. */
    public Axis keptTo(Axis axis, Matrix space) {
        return locked && axis == Axis.BOTH ? Axis.nearest(offset(), space) : axis;
    }

    /** The candidate that a point of the stage snaps to. */
    public <T> Optional<T> snap(Collection<T> candidates, Function<T, Vec2> place, Vec2 point) {
        return free ? Optional.empty() : PlaneGeometry.nearest(candidates, place, point, SNAP_PIXELS / zoom);
    }

    /**
     * How far the drag carries a point, measured in the space that holds the point: on to the grid, or by a round amount.
     *
     * @param space takes the point's space to the stage, and can be inverted
     */
    public Vec2 carry(Vec2 point, Matrix space, Axis axis) {
        boolean snaps = grid > 0 && !free;
        Vec2 onStage = space.apply(point);
        Vec2 offset = snaps ? Rounding.toStep(onStage.plus(offset()), grid).minus(onStage) : offset();
        Vec2 local = keptTo(axis, space).measure(offset, space);
        return snaps ? local : Rounding.toStep(local, Rounding.stepAt(zoom * space.largestScale()));
    }
}
