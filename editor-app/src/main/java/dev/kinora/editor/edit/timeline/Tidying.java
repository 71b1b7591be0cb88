package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Rewrites action trees in the plain form that edits write. This happens only on the user's request. */
public final class Tidying {
    private Tidying() {}

    /**
     * Opens the groups that have neither a label nor a wrapper, and joins adjacent gaps. It is refused if the motion would
     * change.
     *
     * @param ids items or tracks, whose whole tracks are tidied; with none, all tracks are
     */
    public static Edit tidy(Timeline timeline, Collection<Long> ids, Assets assets, Work work) {
        List<Item> items = ids.isEmpty() ? List.copyOf(timeline.items()) : timeline.outermost(ids);
        TimelineProbe probe = new TimelineProbe(timeline, items, assets, work);
        Set<Long> tracks = items.stream().map(item -> item.track().id()).collect(Collectors.toSet());
        Set<Long> groups = timeline.items().stream()
                .filter(item -> tracks.contains(item.track().id()) && isPlainGroup(item))
                .map(Item::id)
                .collect(Collectors.toCollection(HashSet::new));
        Timeline tidied = timeline;
        for (List<Item> outer = tidied.outermost(groups); !outer.isEmpty(); outer = tidied.outermost(groups)) {
            AnimationDraft draft = new AnimationDraft(tidied, work);
            outer.forEach(group -> Ungrouping.open(draft, group, work));
            AnimationDraft.ids(outer).forEach(groups::remove);
            tidied = tidied.next(draft.done(ids).animation());
        }
        AnimationDraft draft = new AnimationDraft(tidied, work);
        tidied.items().stream()
                .filter(item -> tracks.contains(item.track().id()))
                .map(Item::lane)
                .distinct()
                .filter(Tidying::hasLooseGaps)
                .forEach(lane -> draft.lane(lane).rebuild());
        return probe.ifSameMotion(draft.done(ids), "tidy-changes-motion");
    }

    private static boolean isPlainGroup(Item item) {
        return item.kind() == Item.Kind.GROUP
                && item.wrapped().wrappers().isEmpty()
                && !item.core().has(Fields.LABEL);
    }

    /** Whether a lane has a gap of no length, or two in a row. */
    private static boolean hasLooseGaps(Lane lane) {
        List<ActionSpec> children = lane.isSequence() ? lane.children() : List.of();
        return IntStream.range(0, children.size())
                .filter(i -> Lane.isGap(children.get(i)))
                .anyMatch(i -> children.get(i).duration() <= 0 || (i > 0 && Lane.isGap(children.get(i - 1))));
    }
}
