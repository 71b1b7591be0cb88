package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.layout.Row;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Changes the selection for a press on the timeline. */
record SpotSelection(Editing editing, TimelineView view) {
    /** Adds a spot's items to the selection, with those between them and the last selected item of their lane. */
    void extend(Spot spot) {
        Set<Long> ids = new LinkedHashSet<>(editing.selection().blocks());
        spot.item().ifPresent(clicked -> {
            List<Long> lane = clicked.lane().items().stream().map(Item::id).toList();
            Set<Long> inLane = Set.copyOf(lane);
            int to = lane.indexOf(clicked.id());
            int from = ids.stream()
                    .map(editing.timeline()::ownerOf)
                    .filter(inLane::contains)
                    .reduce((earlier, later) -> later)
                    .map(lane::indexOf)
                    .orElse(to);
            ids.addAll(lane.subList(Math.min(from, to), Math.max(from, to)));
        });
        ids.addAll(idsOf(spot));
        editing.selectBlocks(ids);
    }

    void pressHeader(Row row, Pointer pointer, boolean doubleClick) {
        Lane lane = row.lane();
        boolean toggles = pointer.shortcut() || pointer.shift();
        if (doubleClick && row.kind() == Row.Kind.NODE) {
            view.toggleFolds(List.of(row.node()));
        } else if (row.kind() == Row.Kind.NODE || row.tracks().isEmpty()) {
            List<String> node = List.of(row.node());
            editing.select(
                    Selection.ofNodes(toggles ? toggled(editing.selection().nodes(), node) : node));
        } else {
            List<Long> ids = row.kind() == Row.Kind.TRACK || lane == null
                    ? row.trackIds()
                    : lane.items().stream().map(Item::id).toList();
            editing.selectBlocks(toggles ? toggled(editing.selection().blocks(), ids) : ids);
        }
    }

    /** Selects what a context menu on a spot is to act on. */
    void selectForMenu(Spot spot) {
        if (spot.part() == Spot.Part.CHIP) {
            editing.selectBlocks(List.of(spot.id()));
        } else if (spot.isOnBurst()) {
            view.select(view.layout().burstOf(spot));
        } else if (!spot.items().isEmpty() || spot.part() == Spot.Part.BAR) {
            ensureSelected(spot);
        } else {
            Set<String> nodes = editing.selection().nodes();
            String node = spot.row().node();
            editing.select(nodes.contains(node) ? Selection.ofNodes(nodes) : Selection.ofNode(node));
        }
    }

    /** Selects the spot's items or tracks unless they are selected already, and returns the selection. */
    Set<Long> ensureSelected(Spot spot) {
        if (!editing.selection().blocks().containsAll(idsOf(spot))) {
            editing.selectBlocks(idsOf(spot));
        }
        return editing.selection().blocks();
    }

    static List<Long> idsOf(Spot spot) {
        return spot.items().isEmpty()
                ? spot.row().subtreeTrackIds()
                : spot.items().stream().map(Item::id).toList();
    }

    static <T> Set<T> toggled(Set<T> selection, List<T> some) {
        Set<T> changed = new LinkedHashSet<>(selection);
        if (!changed.addAll(some)) {
            some.forEach(changed::remove);
        }
        return changed;
    }
}
