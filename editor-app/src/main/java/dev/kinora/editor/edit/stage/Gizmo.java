package dev.kinora.editor.edit.stage;

import dev.kinora.editor.paint.HitTester;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Where a tool's handles lie in the panel. They keep their size at any zoom. */
public final class Gizmo {
    /** The length of the arms and the ring's radius, in pixels. */
    public static final double ARM_LENGTH = 58;

    /** How many pixels from a handle the pointer may be and still hit it. */
    public static final double HIT_RADIUS = 7;

    /** What a handle looks like and does. */
    public enum Kind {
        CENTRE,
        ANCHOR,
        ARROW,
        RING,
        STRETCH,
        CORNER
    }

    /** One handle. {@code at} is its place in the panel, which for an arm is the tip. */
    public record Handle(Kind kind, Axis axis, Vec2 at) {}

    private final DraggedNodes dragged;
    private final Viewport view;
    private final Vec2 centre;
    private final List<Handle> handles = new ArrayList<>();

    public Gizmo(DraggedNodes dragged, Tool tool, Viewport view) {
        this.dragged = dragged;
        this.view = view;
        this.centre = view.toPanel(dragged.anchor());
        boolean anchors = tool == Tool.ANCHOR && Anchoring.box(dragged).isInvertible();
        handles.add(new Handle(anchors ? Kind.ANCHOR : Kind.CENTRE, Axis.BOTH, centre));
        switch (tool) {
            case MOVE -> addArms(Kind.ARROW, dragged.parentSpace());
            case ROTATE -> handles.add(new Handle(Kind.RING, Axis.BOTH, centre.plus(arm(dragged.ownAxes(), Axis.X))));
            case SCALE -> addScaleHandles();
            case ANCHOR -> {}
        }
    }

    private void addArms(Kind kind, Matrix axes) {
        handles.add(new Handle(kind, Axis.X, centre.plus(arm(axes, Axis.X))));
        handles.add(new Handle(kind, Axis.Y, centre.plus(arm(axes, Axis.Y))));
    }

    private Vec2 arm(Matrix axes, Axis axis) {
        return PlaneGeometry.withLength(view.matrix().times(axes).applyToOffset(axis.unit()), ARM_LENGTH);
    }

    private void addScaleHandles() {
        Vec2 scale = dragged.pose().scale(dragged.primary());
        Matrix axes = dragged.ownAxes().times(Matrix.scaling(scale.x() < 0 ? -1 : 1, scale.y() < 0 ? -1 : 1));
        addArms(Kind.STRETCH, axes);
        Vec2 diagonal = PlaneGeometry.withLength(arm(axes, Axis.X).plus(arm(axes, Axis.Y)), ARM_LENGTH * 0.7);
        handles.add(new Handle(Kind.STRETCH, Axis.BOTH, centre.plus(diagonal)));
        for (Vec2 corner : HitTester.corners(dragged.pose(), dragged.primary())) {
            Vec2 at = view.toPanel(corner);
            if (PlaneGeometry.nearest(handles, Handle::at, at, 1.5 * HIT_RADIUS).isEmpty()) {
                handles.add(new Handle(Kind.CORNER, Axis.BOTH, at));
            }
        }
    }

    public DraggedNodes dragged() {
        return dragged;
    }

    /** The primary node's anchor in the panel. */
    public Vec2 centre() {
        return centre;
    }

    public List<Handle> handles() {
        return Collections.unmodifiableList(handles);
    }

    /** The handle at a point of the panel. An arm is hit anywhere along its length, and the ring anywhere inside it. */
    public Optional<Handle> handleAt(Vec2 point) {
        return PlaneGeometry.nearest(handles, Handle::at, point, HIT_RADIUS + 1)
                .or(() ->
                        handles.stream().filter(handle -> covers(handle, point)).findFirst());
    }

    private boolean covers(Handle handle, Vec2 point) {
        return handle.kind() == Kind.RING
                ? PlaneGeometry.distance(point, centre) <= ARM_LENGTH + HIT_RADIUS
                : handle.axis() != Axis.BOTH
                        && PlaneGeometry.distanceToSegment(point, centre, handle.at()) <= HIT_RADIUS - 2;
    }
}
