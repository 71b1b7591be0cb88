package dev.kinora.editor.edit.stage.paths;

import dev.kinora.editor.edit.document.ParameterEdits;
import dev.kinora.editor.edit.keying.BlockEnds;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.stage.Rounding;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Edits of one node's path. They change points, never times. All points are in the space of the node's parent. */
public final class Reshaping {
    /** The fraction of an offset that a Bezier's middle moves by when both its controls move by that offset. */
    static final double CONTROL_WEIGHT = 0.75;

    private final Timeline timeline;
    private final MotionPath path;

    public Reshaping(Timeline timeline, MotionPath path) {
        this.timeline = timeline;
        this.path = path;
    }

    /**
     * Puts a handle somewhere else.
     *
     * @param alone whether the control handle on the other side of a joint stays where it is
     * @param ripple whether a By block that follows goes along with an end, instead of being corrected
     */
    public AnimationSpec move(PathHandle handle, Vec2 to, boolean alone, boolean ripple) {
        PathSegment segment = handle.segment();
        Vec2 change = to.minus(handle.at());
        if (Rounding.tidy(change).equals(Vec2.ZERO)) {
            return timeline.animation();
        }
        return switch (handle.kind()) {
            case END -> moveEnd(segment, to, ripple);
            case POINT -> with(shifted(segment, Set.of(handle.index()), change));
            case CONTROL -> moveControl(handle, to, alone);
            case MIDDLE -> with(bend(segment, change));
            case APEX -> with(raise(segment.core(), change));
        };
    }

    /** Adds a point to a spline, between the two whose connection passes nearest. */
    public AnimationSpec addPoint(PathSegment spline, Vec2 point) {
        List<Vec2> points = new ArrayList<>(spline.points());
        int place = IntStream.range(1, points.size())
                .boxed()
                .min(Comparator.comparingDouble(
                        i -> PlaneGeometry.distanceToSegment(point, points.get(i - 1), points.get(i))))
                .orElse(1);
        points.add(place, point);
        return with(spline.withPoints(spline.start(), points));
    }

    /** Takes a point out of a spline, unless fewer than two would be left. */
    public AnimationSpec removePoint(PathHandle handle) {
        List<Vec2> points = new ArrayList<>(handle.segment().points());
        points.remove(handle.index());
        return points.size() < 2
                ? timeline.animation()
                : with(handle.segment().withPoints(handle.segment().start(), points));
    }

    /** Turns a Bezier into the straight move to its end. */
    public AnimationSpec straighten(PathSegment bezier) {
        ActionSpec move = bezier.core().withType(bezier.isRelative() ? Catalog.MOVE_BY : Catalog.MOVE_TO);
        return with(copyField(bezier.core(), Fields.END, move, endOfMove(bezier)));
    }

    /** A To block that follows keeps its end. Its first control, or a spline's first point, moves with the joint. */
    private AnimationSpec moveEnd(PathSegment segment, Vec2 to, boolean ripple) {
        Timeline moved =
                BlockEnds.move(timeline, segment.id(), PropertyValue.of(segment.end()), PropertyValue.of(to), ripple);
        return path.after(segment)
                .filter(next -> !next.isRelative()
                        && (next.isBezier()
                                || (next.isSpline()
                                        && PathSegment.coincide(next.points().get(0), next.start()))))
                .flatMap(next -> moved.item(next.item().id()))
                .map(next -> shifted(new PathSegment(next, to), Set.of(0), to.minus(segment.end())))
                .map(next -> ParameterEdits.replacing(moved.animation(), List.of(next)))
                .orElse(moved.animation());
    }

    private AnimationSpec moveControl(PathHandle handle, Vec2 to, boolean alone) {
        PathSegment segment = handle.segment();
        ActionSpec moved = shifted(segment, Set.of(handle.index()), to.minus(handle.at()));
        Vec2 joint = handle.attachedEnd();
        Optional<PathSegment> other =
                (handle.index() == 0 ? path.before(segment) : path.after(segment)).filter(PathSegment::isBezier);
        if (other.isEmpty() || alone || PathSegment.coincide(to, joint)) {
            return with(moved);
        }
        int opposite = 1 - handle.index();
        Vec2 control = other.get().points().get(opposite);
        Vec2 inLine = joint.plus(PlaneGeometry.withLength(joint.minus(to), PlaneGeometry.distance(control, joint)));
        return with(moved, shifted(other.get(), Set.of(opposite), inLine.minus(control)));
    }

    /** Controls at the thirds reproduce the straight move, so a slight bend barely changes the timing. */
    private static ActionSpec bend(PathSegment segment, Vec2 change) {
        Vec2 controlOffset = change.times((float) (1 / CONTROL_WEIGHT));
        if (segment.isBezier()) {
            return shifted(segment, Set.of(0, 1), controlOffset);
        }
        Vec2 from = segment.isRelative() ? Vec2.ZERO : segment.start();
        Vec2 to = segment.core().get(endOfMove(segment));
        Vec2 control1 = Rounding.tidy(PlaneGeometry.between(from, to, 1 / 3.0).plus(controlOffset));
        Vec2 control2 = Rounding.tidy(PlaneGeometry.between(from, to, 2 / 3.0).plus(controlOffset));
        ActionSpec bezier = segment.core()
                .withType(segment.isRelative() ? Catalog.BEZIER_BY : Catalog.BEZIER_TO)
                .with(Fields.CONTROL1, control1)
                .with(Fields.CONTROL2, control2);
        return copyField(segment.core(), endOfMove(segment), bezier, Fields.END);
    }

    private static Field<Vec2> endOfMove(PathSegment segment) {
        return segment.isRelative() ? Fields.DELTA : Fields.POSITION;
    }

    private static ActionSpec copyField(ActionSpec old, Field<Vec2> from, ActionSpec block, Field<Vec2> to) {
        ActionSpec filled = block.with(to, old.get(from));
        return old.derivation(from)
                .map(derivation -> filled.withDerivation(to, derivation))
                .orElse(filled);
    }

    private static ActionSpec raise(ActionSpec jump, Vec2 change) {
        return jump.with(
                Fields.HEIGHT,
                Rounding.sum(new Vec2(0, jump.get(Fields.HEIGHT)), change).y());
    }

    private static ActionSpec shifted(PathSegment segment, Set<Integer> indices, Vec2 change) {
        List<Vec2> points = new ArrayList<>(segment.points());
        indices.forEach(index -> points.set(index, points.get(index).plus(change)));
        return segment.withPoints(segment.start(), points);
    }

    private AnimationSpec with(ActionSpec... blocks) {
        return ParameterEdits.replacing(timeline.animation(), List.of(blocks));
    }
}
