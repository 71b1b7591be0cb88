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
import dev.kinora.editor.playback.Work;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Makes one item of several. */
public final class Grouping {
    private static final String CHANGES_MOTION = "group-changes-motion";

    private Grouping() {}

    /**
     * Makes the items of one container a labelled group, from their first start to their last end. The lanes are rearranged
     * if the motion needs it, and it is refused if no arrangement keeps the motion.
     */
    public static Edit group(Timeline timeline, Collection<Long> ids, Assets assets, Work work) {
        List<Item> items = timeline.outermost(ids).stream()
                .filter(item -> item.kind() != Item.Kind.HOLD)
                .toList();
        if (items.isEmpty()) {
            return Edit.Refused.nothingSelected();
        }
        if (items.stream().map(Item::container).distinct().count() > 1) {
            return Edit.Refused.because("group-one-container");
        }
        TimelineProbe runs = new TimelineProbe(timeline, items, assets, work);
        Edit plain = grouped(timeline, items, (draft, group) -> putInTopLane(draft, items.get(0), group));
        if (!(plain instanceof Edit.Done) || runs.ifSameMotion(plain, CHANGES_MOTION) instanceof Edit.Done) {
            return plain;
        }
        LaneDependencies order = new LaneDependencies(items, timeline.fps(), work);
        String refusal = order.hasItemBetween() ? "group-block-between" : CHANGES_MOTION;
        Edit inTopLane = grouped(timeline, items, (draft, group) -> putInOrder(draft, items, group, order, true));
        if (runs.ifSameMotion(inTopLane, refusal) instanceof Edit.Done) {
            return inTopLane;
        }
        return runs.ifSameMotion(
                grouped(timeline, items, (draft, group) -> putInOrder(draft, items, group, order, false)), refusal);
    }

    /** Takes the items out of their lanes, and has the group that they make put somewhere. */
    private static Edit grouped(
            Timeline timeline, List<Item> items, BiFunction<AnimationDraft, DraftItem, DraftLane> put) {
        AnimationDraft draft = new AnimationDraft(timeline);
        Container container = items.get(0).container();
        draft.openLoop(container);
        if (items.stream().anyMatch(item -> draft.slot(item).action().action().needsRoot())) {
            return Edit.Refused.because("group-endless");
        }
        double start = items.stream().mapToDouble(Item::localStart).min().orElseThrow();
        Map<Lane, List<Item>> runs = AnimationDraft.byLane(items);
        List<ActionSpec> lanes = new ArrayList<>();
        runs.forEach((lane, run) -> {
            List<DraftItem> slots = run.stream().map(draft::slot).toList();
            draft.lane(lane).slots.removeAll(new HashSet<>(slots));
            lanes.add(sequence(
                    slots.stream()
                            .map(slot -> new DraftItem(slot.action().action(), slot.start - start))
                            .toList(),
                    runs.size() == 1,
                    draft.names));
        });
        DraftItem group = new DraftItem(
                draft.names.labelled(
                        lanes.size() == 1
                                ? lanes.get(0)
                                : ActionSpec.of(Catalog.SPAWN).with(Fields.ACTIONS, lanes)),
                start);
        DraftLane home = put.apply(draft, group);
        // A curve is spread over the whole length, which must outlive the lane whose hold sets it.
        if (container.isWarped()) {
            runs.keySet().stream()
                    .map(draft::lane)
                    .filter(DraftLane::isEmptied)
                    .forEach(emptied -> home.holdEnd = Math.max(home.holdEnd, emptied.holdEnd));
        }
        return draft.done(List.of(group.id()));
    }

    private static DraftLane putInTopLane(AnimationDraft draft, Item first, DraftItem group) {
        DraftLane top = draft.lane(first.lane());
        if (takesInPlace(top, first, group)) {
            return top;
        }
        DraftLane home = top.hasRoom(group.start, group.end()) ? top : top.container.addLaneBelow(top);
        home.add(group);
        return home;
    }

    /** Puts the group where its first item was, if it fits there. */
    private static boolean takesInPlace(DraftLane top, Item first, DraftItem group) {
        int at = first.lane().items().indexOf(first);
        boolean fits =
                (at == 0 || !Times.before(group.start, top.slots.get(at - 1).end()))
                        && (at == top.slots.size() || !Times.before(top.slots.get(at).start, group.end()));
        if (fits) {
            top.slots.add(at, group);
        }
        return fits;
    }

    /** Sorts the lanes from the group's first to its last into those above it and those below, parting any that is both. */
    private static DraftLane putInOrder(
            AnimationDraft draft, List<Item> items, DraftItem group, LaneDependencies order, boolean inTopLane) {
        Item first = items.get(0);
        DraftLane top = draft.lane(first.lane());
        DraftContainer container = top.container;
        List<DraftLane> involved = container.lanes.subList(
                first.lane().index(), items.get(items.size() - 1).lane().index() + 1);
        DraftLane home = top;
        if (!inTopLane || !takesInPlace(top, first, group)) {
            home = new DraftLane(container, null);
            home.add(group);
        }
        List<DraftLane> above = new ArrayList<>();
        List<DraftLane> below = new ArrayList<>();
        for (DraftLane lane : involved) {
            if (lane.equals(home)) {
                continue;
            }
            List<DraftItem> later =
                    lane.slots.stream().filter(slot -> order.follows(slot.id())).toList();
            if (lane.slots.stream().noneMatch(slot -> order.precedes(slot.id()))) {
                below.add(lane);
            } else {
                above.add(lane);
                if (!later.isEmpty()) {
                    DraftLane parted = new DraftLane(container, null);
                    parted.slots.addAll(later);
                    lane.slots.removeAll(new HashSet<>(later));
                    below.add(parted);
                }
            }
        }
        involved.clear();
        involved.addAll(above);
        involved.add(home);
        involved.addAll(below);
        return home;
    }

    /** Slots as one lane's action, with a {@code Sequence} round a single one only if that is asked for. */
    static ActionSpec sequence(List<DraftItem> slots, boolean always, GroupNames names) {
        DraftLane lane = new DraftContainer(null).addLane(0);
        lane.slots.addAll(slots);
        List<ActionSpec> children = lane.writeChildren(names);
        if (always || children.size() > 1) {
            return ActionSpec.of(Catalog.SEQUENCE).with(Fields.ACTIONS, List.copyOf(children));
        }
        return children.get(0).is(Catalog.SEQUENCE) ? names.labelled(children.get(0)) : children.get(0);
    }
}
