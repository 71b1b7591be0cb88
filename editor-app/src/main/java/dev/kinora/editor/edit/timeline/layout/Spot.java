package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.StageSpan;
import dev.kinora.internal.spec.ActionSpec;
import java.util.List;
import java.util.Optional;

/**
 * A rectangle of the timeline that is drawn or that responds to the pointer.
 *
 * @param id the item, wrapper or track concerned, or 0
 * @param items the item that it is part of, or all the markers of a stack; none on a header or a bar
 * @param ghost whether it shows a pass after the first
 */
public record Spot(Part part, Box box, Row row, long id, List<Item> items, boolean ghost) {
    /** What a spot is. */
    public enum Part {
        HEADER,
        /** A header's name, or the text on a block or beside a marker. It does not respond to the pointer. */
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
        /** The waveform that follows the marker of a sound. */
        SOUND,
        /** One bar that stands for all of a node's tracks. */
        BAR,
        /** The time in which an emitter emits, with the tail in which its particles fade. */
        BURST,
        BURST_START,
        BURST_STOP,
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

    /** The span of the spot's item, or else of its row's first track. */
    public StageSpan span() {
        return item().map(Item::span).orElseGet(() -> row.tracks().get(0).span());
    }

    /** Whether this is the first pass of a block, group or hold. */
    public boolean isBlock() {
        return part == Part.BLOCK && !ghost;
    }

    public boolean isOnBurst() {
        return part == Part.BURST || part == Part.BURST_START || part == Part.BURST_STOP;
    }

    public Optional<Item> item() {
        return items.isEmpty() ? Optional.empty() : Optional.of(items.get(0));
    }
}
