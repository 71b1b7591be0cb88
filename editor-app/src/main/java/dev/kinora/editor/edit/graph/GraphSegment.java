package dev.kinora.editor.edit.graph;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.PropertyValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The stretch of a curve that one block makes, in its first pass and in stage seconds.
 *
 * @param lock why the graph cannot edit it, if it cannot
 */
public record GraphSegment(
        Item item, double start, double end, PropertyValue from, PropertyValue to, Optional<Lock> lock) {
    /** Blocks this near each other share a key. Record leaves such a gap after an opacity or a colour. */
    private static final double TOUCHING = 10 * Times.STEP;

    /** What keeps a block from having keys. */
    public enum Lock {
        SPLINE,
        EASED_GROUP,
        REVERSED,
        INSTANCE,
        NO_END
    }

    public long id() {
        return item.id();
    }

    public boolean isEditable() {
        return lock.isEmpty();
    }

    public boolean isMarker() {
        return item.kind() == Item.Kind.MARKER;
    }

    public boolean covers(double time) {
        return Times.before(start, time) && Times.before(time, end);
    }

    boolean touches(GraphSegment next) {
        return Math.abs(next.start - end) < TOUCHING;
    }

    /** Whether its ease alone gives it its shape, which is not so for a jump or a Bezier path. */
    public boolean hasHandles() {
        return isEditable()
                && !isMarker()
                && Stream.of(Fields.JUMPS, Fields.CONTROL1).noneMatch(item.core()::has)
                && eases().size() < 2;
    }

    private List<ActionSpec> eases() {
        return item.wrapped().wrappers().stream()
                .filter(wrapper -> wrapper.is(Catalog.EASE))
                .toList();
    }

    /** Its ease, without the action inside. */
    public Optional<ActionSpec> ease() {
        return item.wrapped().find(Catalog.EASE).map(ease -> ease.without(Fields.ACTION));
    }
}
