package dev.kinora.editor.edit.stage.paths;

import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.stage.Rounding;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A path as it lies in the panel.
 *
 * @param toPanel maps the space of the node's parent to the panel
 * @param handles those that there is room for; none while the parent is scaled to nothing
 */
public record PathView(MotionPath path, Matrix toPanel, List<PathHandle> handles) {
    /** A middle handle shows only if it is this many pixels from both ends. */
    private static final double ROOM = 12;

    /** A segment that is not {@code detailed} has a handle only at its end. */
    public static PathView of(MotionPath path, Pose pose, Viewport view, Predicate<PathSegment> detailed) {
        Matrix toPanel = view.matrix().times(path.space(pose));
        List<PathHandle> handles = path.handles().stream()
                .filter(handle -> handle.kind() == PathHandle.Kind.END || detailed.test(handle.segment()))
                .filter(handle -> path.space(pose).isInvertible() && hasRoom(handle, toPanel))
                .toList();
        return new PathView(path, toPanel, handles);
    }

    private static boolean hasRoom(PathHandle handle, Matrix toPanel) {
        return handle.kind() != PathHandle.Kind.MIDDLE
                || Stream.of(handle.segment().start(), handle.segment().end())
                        .allMatch(end -> PlaneGeometry.length(toPanel.applyToOffset(end.minus(handle.at()))) >= ROOM);
    }

    public Vec2 placeOf(PathHandle handle) {
        return toPanel.apply(handle.at());
    }

    /** Converts a point of the panel to the parent's space and rounds it. {@code toPanel} must be invertible. */
    public Vec2 pointAt(Vec2 inPanel) {
        return Rounding.toStep(toPanel.inverse().orElseThrow().apply(inPanel), Rounding.stepAt(toPanel.largestScale()));
    }

    /** The handle at a point of the panel. Of several in one place, that of a selected block comes first, then an end. */
    public Optional<PathHandle> handleAt(Vec2 point, Set<Long> selectedBlocks) {
        return handles.stream()
                .filter(handle -> PlaneGeometry.distance(placeOf(handle), point) <= Gizmo.HIT_RADIUS)
                .min(Comparator.<PathHandle>comparingLong(
                                handle -> Math.round(PlaneGeometry.distance(placeOf(handle), point)))
                        .thenComparing(handle ->
                                !selectedBlocks.contains(handle.segment().id()))
                        .thenComparing(PathHandle::kind));
    }

    /** The spline whose line passes a point of the panel. */
    public Optional<PathSegment> splineAt(Vec2 point) {
        return path.segments().stream()
                .filter(segment -> segment.isSpline() && toPanel.isInvertible() && passes(path.dotsOf(segment), point))
                .findFirst();
    }

    private boolean passes(List<Vec2> dots, Vec2 point) {
        return IntStream.range(1, dots.size())
                .anyMatch(i -> PlaneGeometry.distanceToSegment(
                                point, toPanel.apply(dots.get(i - 1)), toPanel.apply(dots.get(i)))
                        <= Gizmo.HIT_RADIUS - 2);
    }
}
