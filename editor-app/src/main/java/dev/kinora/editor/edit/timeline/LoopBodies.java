package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.DraftItem;
import dev.kinora.editor.edit.timeline.draft.DraftLane;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.draft.RootRule;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Joins the selected items that are to repeat as one: those that follow each other, with the gaps between them. */
final class LoopBodies {
    private LoopBodies() {}

    /**
     * Groups what is to repeat together. The result selects each thing that is to get a wrapper.
     *
     * @param loop {@code Repeat} or {@code RepeatForever}
     * @param room how many passes the later items of a body's lanes are pushed clear of
     */
    static Edit.Done join(Timeline timeline, Collection<Long> ids, ActionType loop, int room) {
        Set<Long> chosen = new LinkedHashSet<>(ids);
        Set<Long> bodies = new LinkedHashSet<>(ids);
        AnimationDraft draft = new AnimationDraft(timeline);
        List<Container> containers =
                timeline.outermost(ids).stream().map(Item::container).distinct().toList();
        for (Container container : containers) {
            for (List<List<Item>> runs : bodiesIn(container, chosen)) {
                List<Item> items = runs.stream().flatMap(List::stream).toList();
                if (items.size() > 1
                        && items.stream()
                                .anyMatch(item -> item.kind() == Item.Kind.BLOCK
                                        || item.kind() == Item.Kind.GROUP
                                        || item.localStart() > items.get(0).localStart())
                        && !items.stream().allMatch(item -> item.wrapped().has(loop))) {
                    AnimationDraft.ids(items).forEach(bodies::remove);
                    bodies.add(fills(container, items) ? container.id() : group(draft, runs, room));
                }
            }
        }
        return draft.done(bodies);
    }

    /** Each body as its runs. Lanes share one, unless an item that is left out parts the selection in any of them. */
    private static List<List<List<Item>>> bodiesIn(Container container, Set<Long> chosen) {
        List<List<Item>> runs = new ArrayList<>();
        boolean parted = false;
        for (Lane lane : container.lanes()) {
            int before = runs.size();
            boolean inRun = false;
            for (Item item : lane.items()) {
                boolean joins = chosen.contains(item.id()) && !runsApart(item);
                if (joins && !inRun) {
                    runs.add(new ArrayList<>());
                }
                if (joins) {
                    runs.get(runs.size() - 1).add(item);
                }
                inRun = joins;
            }
            parted |= runs.size() > before + 1;
        }
        return parted ? runs.stream().map(List::of).toList() : List.of(runs);
    }

    private static boolean runsApart(Item item) {
        boolean[] endless = {RootRule.runsApart(item.wrapped())};
        item.wrapped().action().forEach(each -> endless[0] |= each.is(Catalog.REPEAT_FOREVER));
        return endless[0];
    }

    /** Whether the items are all of a track or group from its very start, so that it can repeat itself, with its holds. */
    private static boolean fills(Container container, List<Item> items) {
        return Times.same(startOf(items), 0)
                && withoutHolds(items).size() == withoutHolds(container.items()).size();
    }

    private static List<Item> withoutHolds(List<Item> items) {
        return items.stream().filter(item -> item.kind() != Item.Kind.HOLD).toList();
    }

    private static double startOf(List<Item> items) {
        return items.stream().mapToDouble(Item::localStart).min().orElseThrow();
    }

    private static long group(AnimationDraft draft, List<List<Item>> runs, int room) {
        double start = startOf(runs.stream().flatMap(List::stream).toList());
        List<ActionSpec> lanes = new ArrayList<>();
        for (List<Item> run : runs) {
            DraftLane lane = draft.lane(run.get(0).lane());
            List<Item> blocks = withoutHolds(run);
            lane.slots.removeAll(Set.copyOf(blocks.stream().map(draft::slot).toList()));
            if (blocks.size() < run.size()) {
                lane.holdEnd = 0;
            }
            List<DraftItem> inside = run.stream()
                    .map(item -> new DraftItem(item.wrapped().action(), item.localStart() - start))
                    .toList();
            lanes.add(Grouping.sequence(inside, runs.size() == 1, draft.names));
        }
        ActionSpec core =
                lanes.size() == 1 ? lanes.get(0) : ActionSpec.of(Catalog.SPAWN).with(Fields.ACTIONS, lanes);
        DraftItem group = new DraftItem(draft.names.labelled(core), start);
        DraftLane top = draft.lane(runs.get(0).get(0).lane());
        (top.hasRoom(start, group.end()) ? top : top.container.addLaneBelow(top)).add(group);
        for (List<Item> run : runs) {
            DraftLane lane = draft.lane(run.get(0).lane());
            // The lane that holds the group is pushed by the repeat itself.
            if (room > 0 && !lane.slots.contains(group)) {
                int firstAfter = run.get(0).lane().items().indexOf(run.get(0));
                lane.slots.stream()
                        .skip(firstAfter)
                        .forEach(slot -> slot.start = Math.max(slot.start, start + room * group.length()));
            }
        }
        return group.id();
    }
}
