package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.DraftItem;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.draft.RootRule;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.editor.playback.Work;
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
        ActionMirror opposites = new ActionMirror(new TimelineProbe(timeline, items, assets, work).starts(1));
        AnimationDraft draft = new AnimationDraft(timeline);
        List<Long> selection = new ArrayList<>();
        Map<Container, List<Item>> inLine = new LinkedHashMap<>();
        for (Item item : items) {
            draft.openLoop(item.container());
            if (RootRule.runsApart(draft.slot(item).action()) || item.wrapped().has(Catalog.RUN_ACTION)) {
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
                        .flatMap(item -> ActionMirror.fault(pass(item.wrapped())).stream())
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

    private static long appendInside(DraftItem slot, ActionMirror opposites) {
        ActionSpec there = pass(slot.action());
        ActionSpec back = opposites.of(there);
        slot.setAction(new Wrapped(
                shell(slot.action()), ActionSpec.of(Catalog.SEQUENCE).with(Fields.ACTIONS, List.of(there, back))));
        return Wrapped.peel(back).core().id();
    }

    private static List<Long> append(AnimationDraft draft, List<Item> items, ActionMirror opposites) {
        double laneEnd = items.stream()
                .mapToDouble(item -> draft.lane(item.lane()).end())
                .max()
                .orElseThrow();
        double turn =
                items.stream().mapToDouble(item -> draft.slot(item).end()).max().orElseThrow();
        List<Long> added = new ArrayList<>();
        AnimationDraft.byLane(items).forEach((lane, run) -> {
            List<DraftItem> slots = draft.lane(lane).slots;
            int at = slots.size() - (slots.get(slots.size() - 1).action().core().is(Catalog.REMOVE_SELF) ? 1 : 0);
            List<DraftItem> back = new ArrayList<>();
            for (Item item : run) {
                DraftItem slot = draft.slot(item);
                back.add(new DraftItem(opposites.of(slot.action().action()), laneEnd + turn - slot.end()));
            }
            back.forEach(slot -> added.add(slot.id()));
            Collections.reverse(back);
            slots.addAll(at, back);
        });
        return added;
    }
}
