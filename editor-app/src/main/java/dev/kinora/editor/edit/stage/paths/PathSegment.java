package dev.kinora.editor.edit.stage.paths;

import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.stage.Rounding;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/**
 * One block that moves a node, in the space of the node's parent. It hides whether the block is a By or a To.
 *
 * @param start where the node is when the block's first pass starts
 */
public record PathSegment(Item item, Vec2 start) {
    private static final List<Field<Vec2>> POINT_FIELDS =
            List.of(Fields.CONTROL1, Fields.CONTROL2, Fields.END, Fields.DELTA, Fields.POSITION);

    /** Points closer than this are one: more than an ease or a float leaves between a block's end and the next's start. */
    private static final double TOUCHING = 0.01;

    /** Whether a block that writes the position states where it goes, as {@code Follow} does not. */
    static boolean hasPoints(Item item) {
        return item.core().isComplete() && item.core().type().endField().isPresent();
    }

    static boolean touch(Vec2 one, Vec2 other) {
        return PlaneGeometry.distance(one, other) < TOUCHING;
    }

    public ActionSpec core() {
        return item.core();
    }

    public boolean isStraight() {
        return core().is(Catalog.MOVE_BY) || core().is(Catalog.MOVE_TO);
    }

    public boolean isBezier() {
        return core().has(Fields.CONTROL1);
    }

    public boolean isSpline() {
        return core().has(Fields.POINTS);
    }

    public boolean isRelative() {
        return core().type().isRelative();
    }

    /** The points that the block states, with its end last. */
    public List<Vec2> points() {
        Stream<Vec2> stated = isSpline()
                ? core().get(Fields.POINTS).stream()
                : POINT_FIELDS.stream().filter(core()::has).map(core()::get);
        return stated.map(origin()::plus).toList();
    }

    public Vec2 end() {
        List<Vec2> points = points();
        return points.get(points.size() - 1);
    }

    /** Where the block leaves the node after all its own passes. */
    Vec2 finish() {
        return isRelative() ? PlaneGeometry.between(start, end(), item.span().passes()) : end();
    }

    private Vec2 origin() {
        return isRelative() ? start : Vec2.ZERO;
    }

    /** The block through other points. Those that stay, as the block states them, keep their bits. */
    ActionSpec through(Vec2 newStart, List<Vec2> points) {
        Vec2 origin = isRelative() ? newStart : Vec2.ZERO;
        if (isSpline()) {
            List<Vec2> old = core().get(Fields.POINTS);
            return core().with(
                            Fields.POINTS,
                            points.stream()
                                    .map(point -> stated(point.minus(origin), old))
                                    .toList());
        }
        ActionSpec changed = core();
        Iterator<Vec2> next = points.iterator();
        for (Field<Vec2> field : POINT_FIELDS) {
            if (core().has(field)) {
                Vec2 value = stated(next.next().minus(origin), List.of(core().get(field)));
                changed = value.equals(core().get(field)) ? changed : changed.with(field, value);
            }
        }
        return changed;
    }

    private static Vec2 stated(Vec2 point, List<Vec2> old) {
        return PlaneGeometry.nearest(old, known -> known, point, TOUCHING / 20).orElseGet(() -> Rounding.tidy(point));
    }
}
