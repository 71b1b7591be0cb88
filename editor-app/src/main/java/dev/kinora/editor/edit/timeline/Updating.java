package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.DraftItem;
import dev.kinora.editor.edit.timeline.draft.DraftLane;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.draft.RootRule;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.SharedLists;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Changes an action in place. What grows uses up the gap after it and then pushes; what shrinks leaves a gap. */
public final class Updating {
    private Updating() {}

    /** Changes the innermost action of an item, or the wrapper that has that id. */
    public static Edit update(Timeline timeline, long id, UnaryOperator<ActionSpec> change, boolean ripple) {
        long owner = timeline.ownerOf(id);
        Optional<Item> item = timeline.item(id);
        if (item.isPresent()) {
            return replace(timeline, id, change.apply(item.get().core()), ripple);
        }
        return WrapperEdits.rewrap(
                timeline,
                owner,
                wrappers -> SharedLists.map(wrappers, wrapper -> wrapper.id() == id ? change.apply(wrapper) : wrapper),
                ripple);
    }

    /** Puts another action inside an item's wrappers. It is selected afterwards. */
    public static Edit replace(Timeline timeline, long id, ActionSpec core, boolean ripple) {
        Optional<Item> item = timeline.item(id);
        if (item.isEmpty()) {
            return Edit.Refused.nothingSelected();
        }
        Optional<Edit.Refused> refusal = WrapperEdits.fault(item.get().wrapped().withCore(core))
                .filter(fault -> WrapperEdits.fault(item.get().wrapped()).isEmpty());
        if (refusal.isPresent()) {
            return refusal.get();
        }
        AnimationDraft draft = new AnimationDraft(timeline);
        return draft.done(List.of(replace(draft, item.get(), core, ripple)));
    }

    /** Puts actions that together last as long as an item's own in its place, inside these of its wrappers. */
    public static AnimationSpec divide(
            Timeline timeline, Item item, List<ActionSpec> wrappers, List<ActionSpec> parts) {
        AnimationDraft draft = new AnimationDraft(timeline);
        draft.openLoop(item.container());
        DraftItem slot = draft.slot(item);
        Set<Long> kept = wrappers.stream().map(ActionSpec::id).collect(Collectors.toSet());
        Wrapped shell = slot.action()
                .withWrappers(slot.action().wrappers().stream()
                        .filter(wrapper -> kept.contains(wrapper.id()))
                        .toList());
        if (shell.wrappers().isEmpty()) {
            List<DraftItem> slots = draft.lane(item.lane()).slots;
            int place = slots.indexOf(slot);
            slot.setAction(Wrapped.peel(parts.get(0)));
            for (int i = 1; i < parts.size(); i++) {
                slots.add(
                        place + i,
                        new DraftItem(parts.get(i), slots.get(place + i - 1).end()));
            }
        } else {
            slot.setAction(shell.withCore(ActionSpec.of(Catalog.SEQUENCE).with(Fields.ACTIONS, parts)));
        }
        return draft.done(List.of()).animation();
    }

    private static long replace(AnimationDraft draft, Item item, ActionSpec core, boolean ripple) {
        Wrapped changed = Wrapped.peel(item.wrapped().withCore(core).action());
        if (item.kind() != Item.Kind.HOLD) {
            change(draft, item, changed, ripple);
        } else if (Lane.isGap(core)) {
            draft.lane(item.lane()).holdEnd = item.localStart() + Durations.decimal(core);
        } else {
            draft.lane(item.lane()).holdEnd = 0;
            draft.lane(item.lane()).slots.add(new DraftItem(core, item.localStart()));
        }
        return changed.core().id();
    }

    /** Gives an item another action, and a track of its own if that has come to need a root. */
    static void change(AnimationDraft draft, Item item, Wrapped changed, boolean ripple) {
        DraftItem slot = draft.slot(item);
        DraftLane lane = draft.lane(item.lane());
        boolean rooting = RootRule.runsApart(changed) && !RootRule.runsApart(item.wrapped());
        if (rooting
                && (lane.container.isGroup()
                        || !lane.container.wrappers.isEmpty()
                        || lane.container.slots().size() > 1)) {
            lane.vacate(slot);
            slot.setAction(changed);
            slot.start = item.start();
            RootRule.ownTrack(draft, item.container().node(), slot);
            return;
        }
        double oldEnd = slot.end();
        boolean unrooting = RootRule.runsApart(item.wrapped()) && !RootRule.runsApart(changed);
        slot.setAction(unrooting ? RootRule.withoutStarter(changed) : changed);
        if (rooting
                || (RootRule.runsApart(changed)
                        && item.wrapped().has(Catalog.RUN_ACTION)
                        && !changed.has(Catalog.RUN_ACTION))) {
            RootRule.settle(lane, slot);
        }
        if (ripple) {
            lane.container.ripple(oldEnd, slot.end() - oldEnd, lane.slots.subList(0, lane.slots.indexOf(slot) + 1));
        }
    }
}
