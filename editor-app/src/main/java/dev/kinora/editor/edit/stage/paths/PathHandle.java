package dev.kinora.editor.edit.stage.paths;

import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.List;

/**
 * Something on a path that can be dragged.
 *
 * @param index which of the leg's points it is, if it is one
 * @param at its place in the space of the node's parent
 */
public record PathHandle(Kind kind, PathSegment leg, int index, Vec2 at) {
    /** What a handle changes. */
    public enum Kind {
        END,
        /** A point of a spline, other than its last. */
        POINT,
        CONTROL,
        /** The top of a jump's first hop. */
        APEX,
        /** Half way along a straight move or a Bezier. */
        MIDDLE
    }

    static List<PathHandle> of(PathSegment leg) {
        List<Vec2> points = leg.points();
        int last = points.size() - 1;
        List<PathHandle> handles = new ArrayList<>(List.of(new PathHandle(Kind.END, leg, last, leg.end())));
        for (int index = 0; index < last; index++) {
            handles.add(new PathHandle(leg.isSpline() ? Kind.POINT : Kind.CONTROL, leg, index, points.get(index)));
        }
        Vec2 halfWay = PlaneGeometry.between(leg.start(), leg.end(), 0.5);
        if (leg.isBezier()) {
            Vec2 pull = PlaneGeometry.between(points.get(0), points.get(1), 0.5);
            handles.add(
                    new PathHandle(Kind.MIDDLE, leg, 0, PlaneGeometry.between(halfWay, pull, Reshaping.MIDDLE_PULL)));
        } else if (leg.isStraight() && leg.item().kind() == Item.Kind.BLOCK) {
            handles.add(new PathHandle(Kind.MIDDLE, leg, 0, halfWay));
        } else if (leg.core().has(Fields.JUMPS) && leg.core().get(Fields.JUMPS) > 0) {
            Vec2 foot = PlaneGeometry.between(
                    leg.start(), leg.end(), 0.5 / leg.core().get(Fields.JUMPS));
            handles.add(new PathHandle(
                    Kind.APEX, leg, 0, foot.plus(new Vec2(0, leg.core().get(Fields.HEIGHT)))));
        }
        return handles;
    }

    /** Whether both stand for the same point of the same block, wherever a drag has taken it. */
    public boolean isSameAs(PathHandle other) {
        return kind == other.kind
                && index == other.index
                && leg.item().id() == other.leg.item().id();
    }

    /** For a control handle, the end of the leg that it pulls on. */
    public Vec2 root() {
        return index == 0 ? leg.start() : leg.end();
    }
}
