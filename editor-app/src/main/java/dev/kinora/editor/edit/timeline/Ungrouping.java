package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.DraftItem;
import dev.kinora.editor.edit.timeline.draft.DraftLane;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.draft.Placement;
import dev.kinora.editor.edit.timeline.draft.RootRule;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Replaces groups and repeats with their contents. */
public final class Ungrouping {
    /** The most passes that are written out. */
    private static final int MAX_UNROLLED = 1000;

    private static final String CHANGES_MOTION = "ungroup-changes-motion";

    private Ungrouping() {}

    /**
     * Opens groups. Their children keep their times: the first lane stays, and the others become lanes below. Children
     * prefer an existing lane that writes their property and has room, since a property that changes lane may jump. If
     * the motion still changes, the items after a group move down to its last lane; if that fails too, the edit is
     * refused.
     */
    public static Edit ungroup(Timeline timeline, Collection<Long> ids, Assets assets, Work work) {
        List<Item> groups = timeline.outermost(ids).stream()
                .filter(item -> item.kind() == Item.Kind.GROUP)
                .toList();
        if (groups.isEmpty()) {
            return Edit.Refused.because("not-a-group");
        }
        for (Item group : groups) {
            if (!group.wrapped().wrappers().isEmpty()) {
                ActionSpec wrapper = group.wrapped().wrappers().get(0);
                return Edit.Refused.because(
                        wrapper.is(Catalog.REPEAT) ? "ungroup-repeat" : "ungroup-wrapped",
                        wrapper.type().name());
            }
        }
        TimelineProbe probe = new TimelineProbe(timeline, groups, assets, work);
        List<Long> selection = groups.stream()
                .flatMap(group -> group.inside().orElseThrow().items().stream())
                .map(Item::id)
                .toList();
        AnimationDraft draft = new AnimationDraft(timeline, work);
        groups.forEach(group -> open(draft, group, work));
        if (probe.ifSameMotion(draft.done(selection), CHANGES_MOTION) instanceof Edit.Done done) {
            return done;
        }
        AnimationDraft inOrder = new AnimationDraft(timeline, work);
        // The last comes first, since opening a group moves what follows it to another lane.
        for (int i = groups.size() - 1; i >= 0; i--) {
            openInOrder(inOrder, groups.get(i), work);
        }
        return probe.ifSameMotion(inOrder.done(selection), CHANGES_MOTION);
    }

    /** Opens a group so that all blocks run in the order that they had within a tick: what follows it joins its last lane. */
    private static void openInOrder(AnimationDraft draft, Item group, Work work) {
        DraftLane own = draft.lane(group.lane());
        work.spend(own.items.size());
        List<DraftItem> fromGroup = own.items.subList(own.items.indexOf(draft.item(group)), own.items.size());
        List<DraftItem> later = List.copyOf(fromGroup.subList(1, fromGroup.size()));
        fromGroup.clear();
        DraftLane lane = own;
        for (Lane inner : group.inside().orElseThrow().lanes()) {
            lane = inner.index() == 0 ? own : own.container.addLaneBelow(lane);
            lane.items.addAll(itemsOf(group, inner));
            keepHold(group, inner, lane);
        }
        lane.items.addAll(later);
    }

    private static List<DraftItem> itemsOf(Item group, Lane inner) {
        return DraftItem.copiesOf(Item.withoutHolds(inner.items()), group.localStart());
    }

    private static void keepHold(Item group, Lane inner, DraftLane lane) {
        if (inner.items().stream().anyMatch(Item::isHold)) {
            lane.holdEnd = Math.max(lane.holdEnd, group.localStart() + Durations.decimal(inner.action()));
        }
    }

    static void open(AnimationDraft draft, Item group, Work work) {
        DraftLane own = draft.lane(group.lane());
        int at = own.items.indexOf(draft.item(group));
        own.items.remove(at);
        List<DraftLane> others = new ArrayList<>(own.container.lanes);
        others.remove(own);
        DraftLane above = own;
        for (Lane inner : group.inside().orElseThrow().lanes()) {
            List<DraftItem> run = itemsOf(group, inner);
            boolean first = inner.index() == 0;
            DraftLane lane = first && !own.items.isEmpty()
                    ? own
                    : laneFor(run, others, work).orElse(first ? own : null);
            if (lane == null) {
                above = own.container.addLaneBelow(above);
                lane = above;
            }
            if (lane.equals(own)) {
                own.items.addAll(at, run);
            } else {
                Placement.addAll(lane, run);
            }
            others.remove(lane);
            keepHold(group, inner, lane);
        }
    }

    private static Optional<DraftLane> laneFor(List<DraftItem> run, List<DraftLane> lanes, Work work) {
        Set<Property> written = run.stream()
                .flatMap(draftItem -> draftItem.properties().stream())
                .collect(Collectors.toSet());
        return lanes.stream()
                .filter(lane -> {
                    work.spend((long) run.size() + lane.items.size());
                    return written.stream().anyMatch(lane::writes) && Placement.fits(lane, run);
                })
                .findFirst();
    }

    /** Writes out the passes of an item's or a track's {@code Repeat}. */
    public static Edit unroll(Timeline timeline, Collection<Long> ids, Work work) {
        Timeline grouped = RootRule.asGroups(timeline, ids);
        List<Item> repeats = grouped.outermost(ids).stream()
                .filter(item -> item.wrapped().action().is(Catalog.REPEAT)
                        && !item.wrapped().wrappers().isEmpty())
                .toList();
        if (repeats.isEmpty()) {
            return Edit.Refused.because("not-a-repeat");
        }
        AnimationDraft draft = new AnimationDraft(grouped, work);
        List<Long> selection = new ArrayList<>();
        for (Item item : repeats) {
            ActionSpec repeat = item.wrapped().action();
            if (repeat.get(Fields.TIMES) > MAX_UNROLLED) {
                return Edit.Refused.because("unroll-too-many", MAX_UNROLLED);
            }
            List<DraftItem> draftItems = draft.lane(item.lane()).items;
            int at = draftItems.indexOf(draft.item(item));
            draftItems.remove(at);
            ActionSpec pass = repeat.get(Fields.ACTION);
            work.spend(TimelineProbe.ACTION_STEPS * TimelineProbe.size(pass) * repeat.get(Fields.TIMES));
            for (int i = 0; i < repeat.get(Fields.TIMES); i++) {
                DraftItem draftItem = new DraftItem(
                        i == 0 ? pass : pass.withFreshIds(), item.localStart() + i * Durations.decimal(pass));
                draftItems.add(at + i, draftItem);
                selection.add(draftItem.id());
            }
        }
        return draft.done(selection);
    }
}
