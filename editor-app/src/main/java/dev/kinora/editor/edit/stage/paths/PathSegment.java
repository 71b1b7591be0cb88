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

    /** Points closer than this count as the same, since easing and rounding leave small gaps between blocks. */
    private static final double TOLERANCE = 0.01;

    /** Whether a block that changes the position has points of its own. {@code Follow} has none. */
    static boolean hasPoints(Item item) {
        return item.core().isComplete() && item.core().type().endField().isPresent();
    }

    static boolean coincide(Vec2 one, Vec2 other) {
        return PlaneGeometry.distance(one, other) < TOLERANCE;
    }

    public long id() {
        return item.id();
    }

    public ActionSpec core() {
        return item.core();
    }

    boolean isStraight() {
        return core().is(Catalog.MOVE_BY) || core().is(Catalog.MOVE_TO);
    }

    public boolean isBezier() {
        return core().has(Fields.CONTROL1);
    }

    boolean isSpline() {
        return core().has(Fields.POINTS);
    }

    public boolean isRelative() {
        return core().type().isRelative();
    }

    /** The block's points, with its end last. */
    public List<Vec2> points() {
        Stream<Vec2> stored = isSpline()
                ? core().get(Fields.POINTS).stream()
                : POINT_FIELDS.stream().filter(core()::has).map(core()::get);
        return stored.map(origin()::plus).toList();
    }

    public Vec2 end() {
        List<Vec2> points = points();
        return points.get(points.size() - 1);
    }

    /** Where the block leaves the node after all its own passes. */
    Vec2 endAfterRepeats() {
        return isRelative() ? PlaneGeometry.between(start, end(), item.span().passes()) : end();
    }

    private Vec2 origin() {
        return isRelative() ? start : Vec2.ZERO;
    }

    /** The block with other points. A value that does not change is kept exactly, and the others are rounded. */
    ActionSpec withPoints(Vec2 newStart, List<Vec2> points) {
        Vec2 origin = isRelative() ? newStart : Vec2.ZERO;
        if (isSpline()) {
            List<Vec2> old = core().get(Fields.POINTS);
            Stream<Vec2> stored = points.stream().map(point -> keptOrRounded(point.minus(origin), old));
            return core().with(Fields.POINTS, stored.toList());
        }
        ActionSpec changed = core();
        Iterator<Vec2> next = points.iterator();
        for (Field<Vec2> field : POINT_FIELDS) {
            if (core().has(field)) {
                Vec2 value = keptOrRounded(next.next().minus(origin), List.of(core().get(field)));
                changed = value.equals(core().get(field)) ? changed : changed.with(field, value);
            }
        }
        return changed;
    }

    private static Vec2 keptOrRounded(Vec2 point, List<Vec2> old) {
        return PlaneGeometry.nearest(old, known -> known, point, TOLERANCE / 20).orElseGet(() -> Rounding.tidy(point));
    }
}
