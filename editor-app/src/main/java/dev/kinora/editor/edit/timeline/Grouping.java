package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes one item of several, and several of one. */
public final class Grouping {
    /** The most passes that are written out. */
    private static final int MAX_UNROLLED = 1000;

    private Grouping() {}

    /** Makes the items of one container a labelled group, from their first start to their last end. */
    public static Edit group(Timeline timeline, Collection<Long> ids) {
        Map<Lane, List<Item>> runs = Draft.byLane(timeline.outermost(ids));
        List<Item> items = runs.values().stream().flatMap(List::stream).toList();
        if (items.isEmpty()) {
            return Edit.Refused.nothingSelected();
        }
        if (items.stream().map(Item::container).distinct().count() > 1) {
            return Edit.Refused.because("group-one-container");
        }
        Draft draft = new Draft(timeline);
        draft.openLoop(items.get(0).container());
        if (items.stream()
                .anyMatch(item -> Wrapped.needsRoot(draft.slot(item).action().action()))) {
            return Edit.Refused.because("group-endless");
        }
        double start = items.stream().mapToDouble(Item::localStart).min().orElseThrow();
        DraftLane top = draft.lane(items.get(0).lane());
        int at = top.slots.indexOf(draft.slot(items.get(0)));
        List<ActionSpec> lanes = new ArrayList<>();
        runs.forEach((lane, run) -> {
            List<Slot> slots = run.stream().map(draft::slot).toList();
            draft.lane(lane).slots.removeAll(slots);
            lanes.add(sequence(
                    slots.stream()
                            .map(slot -> new Slot(slot.action().action(), slot.start - start))
                            .toList(),
                    runs.size() == 1,
                    draft.names));
        });
        Slot group = new Slot(
                draft.names.labelled(
                        lanes.size() == 1
                                ? lanes.get(0)
                                : ActionSpec.of(Catalog.SPAWN).with(Fields.ACTIONS, lanes)),
                start);
        boolean inOrder = (at == 0 || !Times.before(start, top.slots.get(at - 1).end()))
                && (at == top.slots.size() || !Times.before(top.slots.get(at).start, group.end()));
        if (inOrder) {
            top.slots.add(at, group);
        } else {
            (top.hasRoom(start, group.end()) ? top : top.container.addLaneBelow(top)).add(group);
        }
        return draft.done(List.of(group.id()));
    }

    /** Slots as one lane's action, with a {@code Sequence} round a single one only if that is asked for. */
    static ActionSpec sequence(List<Slot> slots, boolean always, GroupNames names) {
        DraftLane lane = new DraftContainer(null).addLane(0);
        lane.slots.addAll(slots);
        List<ActionSpec> children = lane.writeChildren(names);
        if (always || children.size() > 1) {
            return ActionSpec.of(Catalog.SEQUENCE).with(Fields.ACTIONS, List.copyOf(children));
        }
        return children.get(0).is(Catalog.SEQUENCE) ? names.labelled(children.get(0)) : children.get(0);
    }

    /**
     * Opens groups. Their children keep their times: the first lane stays, and the others become lanes below. But children
     * go back to a lane that has their property and room for them, since a property that changes lane may jump.
     */
    public static Edit ungroup(Timeline timeline, Collection<Long> ids) {
        List<Item> groups = timeline.outermost(ids).stream()
                .filter(item -> item.kind() == Item.Kind.GROUP)
                .toList();
        if (groups.isEmpty()) {
            return Edit.Refused.because("not-a-group");
        }
        Draft draft = new Draft(timeline);
        List<Long> selection = new ArrayList<>();
        for (Item group : groups) {
            if (!group.wrapped().wrappers().isEmpty()) {
                ActionSpec wrapper = group.wrapped().wrappers().get(0);
                return Edit.Refused.because(
                        wrapper.is(Catalog.REPEAT) ? "ungroup-repeat" : "ungroup-wrapped",
                        wrapper.type().name());
            }
            open(draft, group);
            selection.addAll(Draft.ids(group.inside().orElseThrow().items()));
        }
        return draft.done(selection);
    }

    static void open(Draft draft, Item group) {
        DraftLane own = draft.lane(group.lane());
        int at = own.slots.indexOf(draft.slot(group));
        own.slots.remove(at);
        List<DraftLane> others = new ArrayList<>(own.container.lanes);
        others.remove(own);
        DraftLane above = own;
        for (Lane inner : group.inside().orElseThrow().lanes()) {
            List<Slot> run = inner.items().stream()
                    .filter(item -> item.kind() != Item.Kind.HOLD)
                    .map(item -> new Slot(item.wrapped().action(), group.localStart() + item.localStart()))
                    .toList();
            boolean first = inner.index() == 0;
            DraftLane lane =
                    first && !own.slots.isEmpty() ? own : homeOf(run, others).orElse(first ? own : null);
            if (lane == null) {
                above = own.container.addLaneBelow(above);
                lane = above;
            }
            if (lane.equals(own)) {
                own.slots.addAll(at, run);
            } else {
                Placement.addAll(lane, run);
            }
            others.remove(lane);
            if (inner.items().size() > run.size()) {
                lane.holdEnd = Math.max(lane.holdEnd, group.localStart() + Times.length(inner.action()));
            }
        }
    }

    private static Optional<DraftLane> homeOf(List<Slot> run, List<DraftLane> lanes) {
        return lanes.stream()
                .filter(lane -> Placement.fits(lane, run))
                .filter(lane ->
                        run.stream().flatMap(slot -> slot.properties().stream()).anyMatch(lane::writes))
                .findFirst();
    }

    /** Writes out the passes of an item's or a track's {@code Repeat}. */
    public static Edit unroll(Timeline timeline, Collection<Long> ids) {
        Timeline grouped = Roots.asGroups(timeline, ids);
        List<Item> repeats = grouped.outermost(ids).stream()
                .filter(item -> item.wrapped().action().is(Catalog.REPEAT)
                        && !item.wrapped().wrappers().isEmpty())
                .toList();
        if (repeats.isEmpty()) {
            return Edit.Refused.because("not-a-repeat");
        }
        Draft draft = new Draft(grouped);
        List<Long> selection = new ArrayList<>();
        for (Item item : repeats) {
            ActionSpec repeat = item.wrapped().action();
            if (repeat.get(Fields.TIMES) > MAX_UNROLLED) {
                return Edit.Refused.because("unroll-too-many", String.valueOf(MAX_UNROLLED));
            }
            List<Slot> slots = draft.lane(item.lane()).slots;
            int at = slots.indexOf(draft.slot(item));
            slots.remove(at);
            ActionSpec pass = repeat.get(Fields.ACTION);
            for (int i = 0; i < repeat.get(Fields.TIMES); i++) {
                Slot slot = new Slot(i == 0 ? pass : pass.withFreshIds(), item.localStart() + i * Times.length(pass));
                slots.add(at + i, slot);
                selection.add(slot.id());
            }
        }
        return draft.done(selection);
    }
}
