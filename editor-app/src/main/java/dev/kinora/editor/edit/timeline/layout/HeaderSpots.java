package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Spot.Part;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import java.util.ArrayList;
import java.util.List;

/** Lays out a row's header: its name from the left, its buttons and chips from the right. */
final class HeaderSpots {
    private static final double BUTTON = 18;
    private static final double INDENT = 10;
    private static final double MAX_INDENT = 8 * INDENT;
    private static final double NAME_ROOM = 110;

    private HeaderSpots() {}

    static List<Spot> of(Layout layout, int index) {
        Row row = layout.rows().get(index);
        Box whole = layout.wholeRowBox(index);
        Box line = layout.rowBox(index)
                .inset(Layout.BLOCK_MARGIN)
                .moved(0, Math.floor((whole.height() - Layout.ROW_HEIGHT) / 2));
        long trackId = row.headedTrack().map(Container::id).orElse(0L);
        Spot header = Spot.of(Part.HEADER, whole.withSpan(0, TimeAxis.HEADER_WIDTH), row, trackId);
        List<Spot> spots = new ArrayList<>(List.of(header));
        double left = 2 + BUTTON + Math.min(row.depth() * INDENT, MAX_INDENT);
        double right = TimeAxis.HEADER_WIDTH - 4;
        boolean foldable =
                row.parent() || !row.tracks().isEmpty() || layout.rows().showsBursts(row);
        if (row.folded() || (row.kind() == Row.Kind.NODE && foldable)) {
            spots.add(header.part(Part.FOLD, line.withSpan(left - BUTTON, BUTTON)));
        }
        if ((row.kind() == Row.Kind.NODE || row.kind() == Row.Kind.TRACK)
                && !row.subtreeTracks().isEmpty()) {
            spots.add(header.part(Part.SOLO, line.withSpan(right - BUTTON, BUTTON)));
            spots.add(header.part(Part.MUTE, line.withSpan(right - 2 * BUTTON, BUTTON)));
            right -= 2 * BUTTON;
            if (row.headedTrack().isPresent()) {
                right -= BUTTON;
                long owner = loopOwner(row.headedTrack().get());
                spots.add(Spot.of(Part.FOREVER, line.withSpan(right, BUTTON), row, owner));
            }
            if ((row.folded() || row.headedTrack().isPresent())
                    && !layout.problems(header).isEmpty()) {
                right -= BUTTON;
                spots.add(header.part(Part.BADGE, line.withSpan(right, BUTTON)));
            }
        } else if (row.lane() != null) {
            // The labels of a node's lanes end in one column.
            right -= 3 * BUTTON;
        }
        List<ActionSpec> chips =
                row.headedTrack().map(track -> ChipSizes.shown(track.wrapped())).orElse(List.of());
        for (int i = chips.size() - 1; i >= 0; i--) {
            ActionSpec chip = chips.get(i);
            double width = ChipSizes.width(chip);
            // The ∞ button already shows a RepeatForever, so that gets no chip.
            if (!chip.is(Catalog.REPEAT_FOREVER) && right - width >= left + NAME_ROOM) {
                right -= width + ChipSizes.GAP;
                spots.add(header.chip(line.inset(2).withSpan(right, width), chip));
            }
        }
        spots.add(header.part(Part.LABEL, line.withSpan(left, right - left - 2)));
        return spots;
    }

    /** The id that the ∞ button toggles: the loop if the track only waits and then starts one, else the track. */
    private static long loopOwner(Container track) {
        List<Item> items = track.lanes().size() == 1 ? track.lanes().get(0).items() : List.of();
        boolean startsLoop = items.size() == 1
                && items.get(0).wrapped().has(Catalog.REPEAT_FOREVER)
                && !items.get(0).isWholeTrack();
        return startsLoop ? items.get(0).id() : track.id();
    }
}
