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
        Optional<Item> item = timeline.item(id);
        if (item.isPresent()) {
            return replace(timeline, id, change.apply(item.get().core()), ripple);
        }
        UnaryOperator<ActionSpec> ifChosen = wrapper -> wrapper.id() == id ? change.apply(wrapper) : wrapper;
        return WrapperEdits.rewrapOwner(timeline, id, wrappers -> SharedLists.map(wrappers, ifChosen), ripple);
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

    /** Replaces an item's action with parts of the same total length, keeping only the given wrappers. */
    public static AnimationSpec divide(
            Timeline timeline, Item item, List<ActionSpec> wrappers, List<ActionSpec> parts) {
        AnimationDraft draft = new AnimationDraft(timeline);
        draft.openLoop(item.container());
        DraftItem draftItem = draft.item(item);
        Set<Long> kept = wrappers.stream().map(ActionSpec::id).collect(Collectors.toSet());
        List<ActionSpec> outer = draftItem.action().wrappers().stream()
                .filter(wrapper -> kept.contains(wrapper.id()))
                .toList();
        if (outer.isEmpty()) {
            draft.divide(item, parts);
        } else {
            draftItem.setAction(new Wrapped(outer, ActionSpec.sequence(parts)));
        }
        return draft.done(List.of()).animation();
    }

    private static long replace(AnimationDraft draft, Item item, ActionSpec core, boolean ripple) {
        Wrapped changed = Wrapped.peel(item.wrapped().withCore(core).action());
        if (!item.isHold()) {
            change(draft, item, changed, ripple);
        } else if (Lane.isGap(core)) {
            draft.lane(item.lane()).holdEnd = item.localStart() + Durations.decimal(core);
        } else {
            draft.lane(item.lane()).holdEnd = 0;
            draft.lane(item.lane()).items.add(new DraftItem(core, item.localStart()));
        }
        return changed.core().id();
    }

    /** Gives an item another action, and a track of its own if the new action needs a root. */
    static void change(AnimationDraft draft, Item item, Wrapped changed, boolean ripple) {
        DraftItem draftItem = draft.item(item);
        DraftLane lane = draft.lane(item.lane());
        boolean rooting = RootRule.runsApart(changed) && !RootRule.runsApart(item.wrapped());
        if (rooting && !lane.container.isLoneItem()) {
            lane.vacate(draftItem);
            draftItem.setAction(changed);
            draftItem.start = item.start();
            RootRule.ownTrack(draft, item.container().node(), draftItem);
            return;
        }
        double oldEnd = draftItem.end();
        boolean unrooting = RootRule.runsApart(item.wrapped()) && !RootRule.runsApart(changed);
        draftItem.setAction(unrooting ? RootRule.withoutStarter(changed) : changed);
        if (rooting
                || (RootRule.runsApart(changed)
                        && item.wrapped().has(Catalog.RUN_ACTION)
                        && !changed.has(Catalog.RUN_ACTION))) {
            RootRule.settle(lane, draftItem);
        }
        if (ripple) {
            lane.container.ripple(
                    oldEnd, draftItem.end() - oldEnd, lane.items.subList(0, lane.items.indexOf(draftItem) + 1));
        }
    }
}
