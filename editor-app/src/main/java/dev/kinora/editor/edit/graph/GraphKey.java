package dev.kinora.editor.edit.graph;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The end of a block, or its start where no other block ends.
 *
 * @param previous the segment before the key's own
 * @param next the first segment after it that is no marker
 */
public record GraphKey(
        String node,
        Property property,
        GraphSegment segment,
        boolean atEnd,
        Optional<GraphSegment> previous,
        Optional<GraphSegment> next) {

    public double time() {
        return atEnd ? segment.end() : segment.start();
    }

    public PropertyValue value() {
        return atEnd ? segment.to() : segment.from();
    }

    /** The block that leads to this key, and whose end moves with it. A start value stays at time 0. */
    Optional<GraphSegment> ending() {
        if (!atEnd || !segment.isMarker()) {
            return Optional.of(segment).filter(own -> atEnd);
        }
        return previous.filter(block -> block.isEditable() && !block.isMarker() && block.touches(segment))
                .or(() -> Optional.of(segment).filter(marker -> Times.before(0, marker.end())));
    }

    /** The block that leads away from this key, and whose start moves with it. */
    Optional<GraphSegment> starting() {
        return atEnd
                ? next.filter(block -> block.isEditable()
                        && segment.touches(block)
                        && !segment.item().span().repeats())
                : Optional.of(segment);
    }

    /** Where this has come to in a later timeline. For a start value, that is where its block now starts. */
    public double timeIn(Timeline edited) {
        return ending().flatMap(block -> edited.item(block.id()))
                .map(item -> item.span().passEnd())
                .or(() -> starting().flatMap(block -> edited.item(block.id())).map(Item::start))
                .orElse(time());
    }

    /** The ids of the blocks that meet here. */
    public List<Long> blocks() {
        return Stream.of(Optional.of(segment), ending(), starting())
                .flatMap(Optional::stream)
                .map(GraphSegment::id)
                .distinct()
                .toList();
    }

    /** Whether the value is one that the key's block states as its own start. */
    boolean isStatedStart() {
        return !atEnd && segment.item().core().has(Fields.FROM);
    }

    /** The block whose end value this is, unless it is the value that the node starts with or a stated start. */
    Optional<GraphSegment> owner() {
        return atEnd ? Optional.of(segment) : previous.filter(block -> !isStatedStart());
    }

    /** Why only the key's time can change: its value is left by a block that cannot be edited. */
    public Optional<GraphSegment.Lock> valueLock() {
        return owner().flatMap(GraphSegment::lock);
    }
}
