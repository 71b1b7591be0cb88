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
 * @param index which of the segment's points it is, if it is one
 * @param at its place in the space of the node's parent
 */
public record PathHandle(Kind kind, PathSegment segment, int index, Vec2 at) {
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

    static List<PathHandle> of(PathSegment segment) {
        List<Vec2> points = segment.points();
        int last = points.size() - 1;
        List<PathHandle> handles = new ArrayList<>(List.of(new PathHandle(Kind.END, segment, last, segment.end())));
        for (int index = 0; index < last; index++) {
            handles.add(
                    new PathHandle(segment.isSpline() ? Kind.POINT : Kind.CONTROL, segment, index, points.get(index)));
        }
        Vec2 halfWay = PlaneGeometry.between(segment.start(), segment.end(), 0.5);
        if (segment.isBezier()) {
            Vec2 betweenControls = PlaneGeometry.between(points.get(0), points.get(1), 0.5);
            Vec2 middle = PlaneGeometry.between(halfWay, betweenControls, Reshaping.CONTROL_WEIGHT);
            handles.add(new PathHandle(Kind.MIDDLE, segment, 0, middle));
        } else if (segment.isStraight() && segment.item().kind() == Item.Kind.BLOCK) {
            handles.add(new PathHandle(Kind.MIDDLE, segment, 0, halfWay));
        } else if (segment.core().has(Fields.JUMPS) && segment.core().get(Fields.JUMPS) > 0) {
            int jumps = segment.core().get(Fields.JUMPS);
            Vec2 height = new Vec2(0, segment.core().get(Fields.HEIGHT));
            Vec2 underApex = PlaneGeometry.between(segment.start(), segment.end(), 0.5 / jumps);
            handles.add(new PathHandle(Kind.APEX, segment, 0, underApex.plus(height)));
        }
        return handles;
    }

    /** Whether both stand for the same point of the same block, wherever a drag has taken it. */
    public boolean isSameAs(PathHandle other) {
        return kind == other.kind && index == other.index && segment.id() == other.segment.id();
    }

    /** For a control handle, the end of the segment that it belongs to. */
    public Vec2 attachedEnd() {
        return index == 0 ? segment.start() : segment.end();
    }
}
