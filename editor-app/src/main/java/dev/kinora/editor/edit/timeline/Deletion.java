package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.DraftContainer;
import dev.kinora.editor.edit.timeline.draft.DraftItem;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.document.AnimationSpec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Deletes items and tracks. */
public final class Deletion {
    private Deletion() {}

    /** Deletes items and whole tracks, leaving a gap, which ripple closes. */
    public static Edit delete(Timeline timeline, Collection<Long> ids, boolean ripple) {
        List<Item> items = timeline.outermost(ids);
        if (items.isEmpty() && ids.stream().allMatch(id -> timeline.track(id).isEmpty())) {
            return Edit.Refused.nothingSelected();
        }
        AnimationDraft draft = new AnimationDraft(timeline);
        Map<Container, List<DraftItem>> removed = new HashMap<>();
        AnimationDraft.byLane(items)
                .forEach((lane, inLane) -> inLane.forEach(item -> {
                    removed.computeIfAbsent(lane.container(), container -> new ArrayList<>())
                            .add(draft.item(item));
                    draft.lane(lane).vacate(draft.item(item));
                }));
        items.stream().filter(Item::isHold).forEach(hold -> draft.lane(hold.lane()).holdEnd = 0);
        if (ripple) {
            removed.forEach((container, draftItems) -> close(draft.container(container), draftItems));
        }
        Set<Long> chosen = new HashSet<>(ids);
        AnimationSpec animation = draft.done(List.of()).animation();
        return new Edit.Done(animation.filterTracks(track -> !chosen.contains(track.id())), List.of());
    }

    /** Closes the gaps that the items left, the latest first. Time that several of them covered is closed once. */
    private static void close(DraftContainer container, List<DraftItem> removed) {
        removed.sort(Comparator.comparingDouble(DraftItem::end).reversed());
        double closedFrom = Double.POSITIVE_INFINITY;
        for (DraftItem draftItem : removed) {
            double end = Math.min(draftItem.end(), closedFrom);
            if (draftItem.start < end) {
                container.ripple(end, draftItem.start - end, List.of());
                closedFrom = draftItem.start;
            }
        }
    }
}
