package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Times;
import java.util.Collection;
import java.util.Optional;

/**
 * What a drop at some point of the timeline means.
 *
 * @param under the block or group under the pointer, unless it is being dragged itself
 */
public record DropPlace(int row, Destination destination, Optional<Spot> under) {
    private static final double CARET_ZONE = 8;

    /** The place in the row nearest to a point. There is none only if there are no rows. */
    public static Optional<DropPlace> at(Layout layout, double x, double y, Collection<Long> dragged) {
        int index = Math.min(
                layout.rowAt(Math.max(Layout.RULER_HEIGHT, y)), layout.rows().size() - 1);
        if (index < 0) {
            return Optional.empty();
        }
        Row row = layout.rows().get(index);
        Lane lane = row.lane();
        if (lane == null) {
            return Optional.of(new DropPlace(index, new Destination.OnNode(row.node()), Optional.empty()));
        }
        Optional<Spot> under = layout.spots(index).stream()
                .filter(spot -> spot.isBlock() && !dragged.contains(spot.id()))
                .filter(spot ->
                        x >= TimeAxis.LEFT && spot.box().contains(x, spot.box().y()))
                .filter(spot -> spot.items().get(0).kind() != Item.Kind.HOLD)
                .reduce((back, front) -> front);
        Destination destination = under.flatMap(spot -> beside(spot, x))
                .orElse(new Destination.InLane(lane.container().id(), lane.index()));
        return Optional.of(new DropPlace(index, destination, under));
    }

    private static Optional<Destination> beside(Spot block, double x) {
        Box box = block.box();
        boolean after = x > box.centreX();
        return (after ? box.right() - x : x - box.x()) <= Math.min(CARET_ZONE, box.width() / 3)
                ? Optional.of(new Destination.Beside(block.id(), after))
                : Optional.empty();
    }

    /** The first item in the row that overlaps a time range, not counting holds, markers and the dragged items. */
    public Optional<Item> overlapped(Layout layout, double from, double to, Collection<Long> dragged) {
        Lane lane = layout.rows().get(row).lane();
        return lane == null
                ? Optional.empty()
                : lane.itemsBetween(from, to).stream()
                        .filter(item ->
                                !item.isHold() && item.kind() != Item.Kind.MARKER && !dragged.contains(item.id()))
                        .filter(item -> Times.before(item.start(), to) && Times.before(from, item.end()))
                        .findFirst();
    }
}
