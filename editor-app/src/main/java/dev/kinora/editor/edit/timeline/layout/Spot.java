package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.internal.spec.ActionSpec;
import java.util.List;
import java.util.Optional;

/**
 * One thing that the timeline draws, or that answers to the pointer.
 *
 * @param id the item, wrapper or track concerned, or 0
 * @param items the item that it is part of, or all the markers of a stack; none on a header or a bar
 * @param ghost whether it shows a pass after the first
 */
public record Spot(Part part, Box box, Row row, long id, List<Item> items, boolean ghost) {
    /** What a spot is. */
    public enum Part {
        HEADER,
        /** A header's name, or the words on a block or beside a marker. The pointer goes through it. */
        LABEL,
        FOLD,
        MUTE,
        SOLO,
        FOREVER,
        CHIP,
        BADGE,
        /** A row's background. */
        SPACE,
        /** A block, a group or a hold. */
        BLOCK,
        MARKER,
        /** All of a node's tracks as one. */
        BAR,
        /** The arrow that opens a group. */
        OPENER,
        START_EDGE,
        END_EDGE,
        LOOP_HANDLE
    }

    static Spot of(Part part, Box box, Row row, long id) {
        return new Spot(part, box, row, id, List.of(), false);
    }

    /** Another part of the same thing. */
    Spot part(Part other, Box where) {
        return new Spot(other, where, row, id, items, ghost);
    }

    Spot chip(Box where, ActionSpec wrapper) {
        return new Spot(Part.CHIP, where, row, wrapper.id(), items, ghost);
    }

    public Optional<Item> item() {
        return items.isEmpty() ? Optional.empty() : Optional.of(items.get(0));
    }
}
