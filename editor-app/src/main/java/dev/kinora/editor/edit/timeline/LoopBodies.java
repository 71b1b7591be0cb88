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
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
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
     * @param room the number of passes to make room for, by pushing later items in the same lanes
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

    /**
     * The loop bodies, each a list of runs of adjacent items. The runs of all lanes form one body, unless an unselected
     * item splits the selection in some lane: then each run is a body.
     */
    private static List<List<List<Item>>> bodiesIn(Container container, Set<Long> chosen) {
        List<List<Item>> runs = new ArrayList<>();
        boolean split = false;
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
            split |= runs.size() > before + 1;
        }
        return split ? runs.stream().map(List::of).toList() : List.of(runs);
    }

    private static boolean runsApart(Item item) {
        return RootRule.runsApart(item.wrapped())
                || item.wrapped().action().played().anyMatch(each -> each.is(Catalog.REPEAT_FOREVER));
    }

    /**
     * Whether the items fill a track or group from its start, so that the container itself can repeat, holds included.
     */
    private static boolean fills(Container container, List<Item> items) {
        return items.stream().anyMatch(item -> Times.same(item.localStart(), 0))
                && Item.withoutHolds(items).size()
                        == Item.withoutHolds(container.items()).size();
    }

    private static long group(AnimationDraft draft, List<List<Item>> runs, int room) {
        for (List<Item> run : runs) {
            DraftLane lane = draft.lane(run.get(0).lane());
            List<Item> blocks = Item.withoutHolds(run);
            lane.items.removeAll(Set.copyOf(blocks.stream().map(draft::item).toList()));
            if (blocks.size() < run.size()) {
                lane.holdEnd = 0;
            }
        }

        DraftItem group = Grouping.groupOf(
                runs.stream().map(run -> DraftItem.copiesOf(run, 0)).toList(), draft.names);
        draft.lane(runs.get(0).get(0).lane()).addHereOrBelow(group);
        double end = group.start + room * group.length();
        for (List<Item> run : runs) {
            DraftLane lane = draft.lane(run.get(0).lane());
            // The lane that holds the group is pushed by the repeat itself.
            if (room > 0 && !lane.items.contains(group)) {
                int firstAfter = run.get(0).lane().items().indexOf(run.get(0));
                lane.items.stream()
                        .skip(firstAfter)
                        .forEach(draftItem -> draftItem.start = Math.max(draftItem.start, end));
            }
        }
        return group.id();
    }
}
