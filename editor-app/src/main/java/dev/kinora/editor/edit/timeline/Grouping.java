package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.DraftContainer;
import dev.kinora.editor.edit.timeline.draft.DraftItem;
import dev.kinora.editor.edit.timeline.draft.DraftLane;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.draft.GroupNames;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Groups several items into one. */
public final class Grouping {
    private static final String CHANGES_MOTION = "group-changes-motion";

    private Grouping() {}

    /**
     * Makes the items of one container a labelled group, from their first start to their last end. The lanes are rearranged
     * if the motion needs it, and it is refused if no arrangement keeps the motion.
     */
    public static Edit group(Timeline timeline, Collection<Long> ids, Assets assets, Work work) {
        List<Item> items = Item.withoutHolds(timeline.outermost(ids));
        if (items.isEmpty()) {
            return Edit.Refused.nothingSelected();
        }
        if (items.stream().map(Item::container).distinct().count() > 1) {
            return Edit.Refused.because("group-one-container");
        }
        TimelineProbe probe = new TimelineProbe(timeline, items, assets, work);
        Edit plain = grouped(timeline, items, (draft, group) -> putInTopLane(draft, items.get(0), group));
        if (!(plain instanceof Edit.Done) || probe.ifSameMotion(plain, CHANGES_MOTION) instanceof Edit.Done) {
            return plain;
        }
        LaneDependencies order = new LaneDependencies(items, timeline.fps(), work);
        String refusal = order.hasItemBetween() ? "group-block-between" : CHANGES_MOTION;
        Edit inTopLane = grouped(timeline, items, (draft, group) -> putInOrder(draft, items, group, order, true));
        if (probe.ifSameMotion(inTopLane, refusal) instanceof Edit.Done) {
            return inTopLane;
        }
        Edit inOwnLane = grouped(timeline, items, (draft, group) -> putInOrder(draft, items, group, order, false));
        return probe.ifSameMotion(inOwnLane, refusal);
    }

    /** Takes the items out of their lanes and makes a group of them, which {@code put} places. */
    private static Edit grouped(
            Timeline timeline, List<Item> items, BiFunction<AnimationDraft, DraftItem, DraftLane> put) {
        AnimationDraft draft = new AnimationDraft(timeline);
        Container container = items.get(0).container();
        draft.openLoop(container);
        if (items.stream().anyMatch(item -> draft.item(item).action().action().needsRoot())) {
            return Edit.Refused.because("group-endless");
        }
        Map<Lane, List<Item>> runs = AnimationDraft.byLane(items);
        List<List<DraftItem>> taken = new ArrayList<>();
        runs.forEach((lane, run) -> {
            List<DraftItem> draftItems = run.stream().map(draft::item).toList();
            draft.lane(lane).items.removeAll(new HashSet<>(draftItems));
            taken.add(draftItems);
        });
        DraftItem group = groupOf(taken, draft.names);
        DraftLane home = put.apply(draft, group);
        // An ease spans the container's whole length, so a hold that sets that length must survive when its lane is
        // emptied.
        if (container.isWarped()) {
            runs.keySet().stream()
                    .map(draft::lane)
                    .filter(DraftLane::isEmptied)
                    .forEach(emptied -> home.holdEnd = Math.max(home.holdEnd, emptied.holdEnd));
        }
        return draft.done(List.of(group.id()));
    }

    /** A labelled group with a lane for each run. It starts when the first of them does. */
    static DraftItem groupOf(List<List<DraftItem>> runs, GroupNames names) {
        double start = runs.stream().mapToDouble(run -> run.get(0).start).min().orElseThrow();
        List<ActionSpec> lanes = new ArrayList<>();
        for (List<DraftItem> run : runs) {
            List<DraftItem> inside = run.stream()
                    .map(each -> new DraftItem(each.action().action(), each.start - start))
                    .toList();
            lanes.add(sequence(inside, runs.size() == 1, names));
        }
        return new DraftItem(names.labelled(ActionSpec.together(lanes)), start);
    }

    private static DraftLane putInTopLane(AnimationDraft draft, Item first, DraftItem group) {
        DraftLane top = draft.lane(first.lane());
        return replacesFirst(top, first, group) ? top : top.addHereOrBelow(group);
    }

    /** Puts the group where its first item was, if it fits there. */
    private static boolean replacesFirst(DraftLane top, Item first, DraftItem group) {
        int at = first.lane().items().indexOf(first);
        boolean fits =
                (at == 0 || !Times.before(group.start, top.items.get(at - 1).end()))
                        && (at == top.items.size() || !Times.before(top.items.get(at).start, group.end()));
        if (fits) {
            top.items.add(at, group);
        }
        return fits;
    }

    /**
     * Reorders the lanes that the group spans into those that must run before it and those after. A lane that has items
     * of both kinds is split.
     */
    private static DraftLane putInOrder(
            AnimationDraft draft, List<Item> items, DraftItem group, LaneDependencies order, boolean inTopLane) {
        Item first = items.get(0);
        DraftLane top = draft.lane(first.lane());
        DraftContainer container = top.container;
        List<DraftLane> involved = container.lanes.subList(
                first.lane().index(), items.get(items.size() - 1).lane().index() + 1);
        DraftLane home = top;
        if (!inTopLane || !replacesFirst(top, first, group)) {
            home = new DraftLane(container, null);
            home.add(group);
        }
        List<DraftLane> above = new ArrayList<>();
        List<DraftLane> below = new ArrayList<>();
        for (DraftLane lane : involved) {
            if (lane.equals(home)) {
                continue;
            }
            List<DraftItem> later = lane.items.stream()
                    .filter(draftItem -> order.follows(draftItem.id()))
                    .toList();
            if (lane.items.stream().noneMatch(draftItem -> order.precedes(draftItem.id()))) {
                below.add(lane);
            } else {
                above.add(lane);
                if (!later.isEmpty()) {
                    DraftLane split = new DraftLane(container, null);
                    split.items.addAll(later);
                    lane.items.removeAll(new HashSet<>(later));
                    below.add(split);
                }
            }
        }
        involved.clear();
        involved.addAll(above);
        involved.add(home);
        involved.addAll(below);
        return home;
    }

    /** Items as one lane's action. A single item gets a {@code Sequence} only if {@code always} is set. */
    static ActionSpec sequence(List<DraftItem> draftItems, boolean always, GroupNames names) {
        DraftLane lane = new DraftContainer(null).addLane(0);
        lane.items.addAll(draftItems);
        List<ActionSpec> children = lane.writeChildren(names);
        if (always || children.size() > 1) {
            return ActionSpec.sequence(children);
        }
        return children.get(0).is(Catalog.SEQUENCE) ? names.labelled(children.get(0)) : children.get(0);
    }
}
