package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.editor.recording.Work;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds the way back. */
public final class Reversing {
    private Reversing() {}

    /**
     * Adds the opposite of the items at the end of their lanes, and selects it. Several items come back in mirror image,
     * gaps included. The way back of a loop goes inside it, and a lane that ends in {@code RemoveSelf} still does.
     */
    public static Edit appendReverse(Timeline timeline, Collection<Long> ids, Assets assets, Work work) {
        Optional<Edit.Refused> refusal = refusal(timeline, ids);
        return refusal.isPresent() ? refusal.get() : withWayBack(timeline, ids, assets, work);
    }

    private static Edit withWayBack(Timeline timeline, Collection<Long> ids, Assets assets, Work work) {
        List<Item> items = moving(withoutHolds(timeline, ids));
        Opposites opposites = new Opposites(new Runs(timeline, items, assets, work).starts(1));
        Draft draft = new Draft(timeline);
        List<Long> selection = new ArrayList<>();
        Map<Container, List<Item>> inLine = new LinkedHashMap<>();
        for (Item item : items) {
            draft.openLoop(item.container());
            if (Roots.runsApart(draft.slot(item).action()) || item.wrapped().has(Catalog.RUN_ACTION)) {
                selection.add(appendInside(draft.slot(item), opposites));
            } else {
                inLine.computeIfAbsent(item.container(), container -> new ArrayList<>())
                        .add(item);
            }
        }
        inLine.values().forEach(together -> selection.addAll(append(draft, together, opposites)));
        return draft.done(selection);
    }

    /** Why the items have no way back. Unlike making it, asking plays nothing. */
    public static Optional<Edit.Refused> refusal(Timeline timeline, Collection<Long> ids) {
        List<Item> items = withoutHolds(timeline, ids);
        if (items.isEmpty()) {
            return Optional.of(Edit.Refused.nothingSelected());
        }
        List<Item> moving = moving(items);
        return (moving.isEmpty() ? items : moving)
                .stream()
                        .flatMap(item -> Opposites.fault(pass(item.wrapped())).stream())
                        .findFirst();
    }

    private static List<Item> withoutHolds(Timeline timeline, Collection<Long> ids) {
        return timeline.outermost(ids).stream()
                .filter(item -> item.kind() != Item.Kind.HOLD)
                .toList();
    }

    private static List<Item> moving(List<Item> items) {
        return items.stream()
                .filter(item -> !item.core().is(Catalog.REMOVE_SELF))
                .toList();
    }

    /** The wrappers that start an action apart from its lane, or keep it going. */
    private static List<ActionSpec> shell(Wrapped action) {
        return action.wrappers().stream()
                .takeWhile(wrapper -> wrapper.needsRoot() || wrapper.is(Catalog.RUN_ACTION))
                .toList();
    }

    private static ActionSpec pass(Wrapped action) {
        List<ActionSpec> wrappers = action.wrappers();
        return action.withWrappers(wrappers.subList(shell(action).size(), wrappers.size()))
                .action();
    }

    private static long appendInside(Slot slot, Opposites opposites) {
        ActionSpec there = pass(slot.action());
        ActionSpec back = opposites.of(there);
        slot.setAction(new Wrapped(
                shell(slot.action()), ActionSpec.of(Catalog.SEQUENCE).with(Fields.ACTIONS, List.of(there, back))));
        return Wrapped.peel(back).core().id();
    }

    private static List<Long> append(Draft draft, List<Item> items, Opposites opposites) {
        double laneEnd = items.stream()
                .mapToDouble(item -> draft.lane(item.lane()).end())
                .max()
                .orElseThrow();
        double turn =
                items.stream().mapToDouble(item -> draft.slot(item).end()).max().orElseThrow();
        List<Long> added = new ArrayList<>();
        Draft.byLane(items).forEach((lane, run) -> {
            List<Slot> slots = draft.lane(lane).slots;
            int at = slots.size() - (slots.get(slots.size() - 1).action().core().is(Catalog.REMOVE_SELF) ? 1 : 0);
            List<Slot> back = new ArrayList<>();
            for (Item item : run) {
                Slot slot = draft.slot(item);
                back.add(new Slot(opposites.of(slot.action().action()), laneEnd + turn - slot.end()));
            }
            back.forEach(slot -> added.add(slot.id()));
            Collections.reverse(back);
            slots.addAll(at, back);
        });
        return added;
    }
}
