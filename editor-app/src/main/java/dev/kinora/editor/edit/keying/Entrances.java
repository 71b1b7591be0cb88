package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.document.RestFollowing;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.List;
import java.util.Optional;

/** An entrance is a {@code Place} with By moves that lead from it to the node's position at Rest. */
final class Entrances {
    /** Nearer than this, in points, a node counts as being back at Rest. */
    private static final double HOME = 0.5;

    private Entrances() {}

    /**
     * Ties the start of an entrance that an edit has just completed to Rest, so that it still ends there when the node
     * is moved. One that was complete before is left alone, since the user may have untied it.
     */
    static Timeline tied(Document document, Timeline before, Timeline after, String node) {
        return startOf(document, after, node)
                .filter(place -> startOf(document, before, node).isEmpty())
                .map(place -> after.next(after.animation()
                        .mapActions(each -> each.id() == place.id() ? RestFollowing.of(each, node, document) : each)))
                .orElse(after);
    }

    private static Optional<ActionSpec> startOf(Document document, Timeline timeline, String node) {
        List<Item> moves = timeline.writers(node, Property.POSITION);
        int start = moves.size() - 1;
        while (start >= 0 && isPlainBy(moves.get(start))) {
            start--;
        }
        if (start < 0 || start == moves.size() - 1 || !BlockEnds.hasEnd(moves.get(start))) {
            return Optional.empty();
        }
        PropertyValue end = PropertyValue.ZERO;
        for (Item move : moves.subList(start, moves.size())) {
            end = end.after(move.core());
        }
        PropertyValue miss =
                end.minus(PropertyValue.of(document.rest(node).orElseThrow().get(NodeFields.POSITION)));
        return Optional.of(moves.get(start).core())
                .filter(place -> place.is(Catalog.PLACE) && miss.map(Math::abs).largest() < HOME);
    }

    private static boolean isPlainBy(Item move) {
        return BlockEnds.hasEnd(move) && move.core().type().isRelative() && PropertyBlock.loopOf(move) == 0;
    }
}
