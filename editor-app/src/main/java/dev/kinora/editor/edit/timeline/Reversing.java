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
import dev.kinora.editor.work.Work;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Appends the reverse of items. */
public final class Reversing {
    private Reversing() {}

    /**
     * Adds the opposite of the items at the end of their lanes, and selects it. Several items are mirrored, gaps
     * included. The reverse of a loop goes inside it, and a lane that ends in {@code RemoveSelf} still does.
     */
    public static Edit appendReverse(Timeline timeline, Collection<Long> ids, Assets assets, Work work) {
        Optional<Edit.Refused> refusal = refusal(timeline, ids);
        if (refusal.isPresent()) {
            return refusal.get();
        }
        List<Item> items = moving(Item.withoutHolds(timeline.outermost(ids)));
        ActionMirror mirror = new ActionMirror(
                new TimelineProbe(timeline, items, assets, work).startValues(1), new DerivedEnds(timeline));
        AnimationDraft draft = new AnimationDraft(timeline, work);
        List<Long> selection = new ArrayList<>();
        Map<Container, List<Item>> inLine = new LinkedHashMap<>();
        for (Item item : items) {
            draft.openLoop(item.container());
            if (RootRule.runsApart(draft.item(item).action()) || item.wrapped().has(Catalog.RUN_ACTION)) {
                selection.add(appendInside(draft.item(item), mirror));
            } else {
                inLine.computeIfAbsent(item.container(), container -> new ArrayList<>())
                        .add(item);
            }
        }
        inLine.values().forEach(together -> selection.addAll(append(draft, together, mirror)));
        return draft.done(selection);
    }

    /** Why the items cannot be reversed. This check does not play the timeline. */
    public static Optional<Edit.Refused> refusal(Timeline timeline, Collection<Long> ids) {
        List<Item> items = Item.withoutHolds(timeline.outermost(ids));
        if (items.isEmpty()) {
            return Optional.of(Edit.Refused.nothingSelected());
        }
        List<Item> moving = moving(items);
        return (moving.isEmpty() ? items : moving)
                .stream()
                        .flatMap(item -> ActionMirror.fault(pass(item.wrapped())).stream())
                        .findFirst();
    }

    private static List<Item> moving(List<Item> items) {
        return items.stream()
                .filter(item -> !item.core().is(Catalog.REMOVE_SELF))
                .toList();
    }

    /** Whether a wrapper starts an action apart from its lane, or keeps it going. */
    private static boolean isRootWrapper(ActionSpec wrapper) {
        return wrapper.needsRoot() || wrapper.is(Catalog.RUN_ACTION);
    }

    private static ActionSpec pass(Wrapped action) {
        return action.inner(Reversing::isRootWrapper).action();
    }

    private static long appendInside(DraftItem draftItem, ActionMirror mirror) {
        ActionSpec forward = pass(draftItem.action());
        ActionSpec back = mirror.of(forward);
        List<ActionSpec> roots = draftItem.action().outer(Reversing::isRootWrapper);
        draftItem.setAction(new Wrapped(roots, ActionSpec.sequence(List.of(forward, back))));
        return Wrapped.peel(back).core().id();
    }

    private static List<Long> append(AnimationDraft draft, List<Item> items, ActionMirror mirror) {
        double laneEnd = items.stream()
                .mapToDouble(item -> draft.lane(item.lane()).end())
                .max()
                .orElseThrow();
        double turn =
                items.stream().mapToDouble(item -> draft.item(item).end()).max().orElseThrow();
        List<Long> added = new ArrayList<>();
        AnimationDraft.byLane(items).forEach((lane, run) -> {
            List<DraftItem> draftItems = draft.lane(lane).items;
            int at = draftItems.size()
                    - (draftItems.get(draftItems.size() - 1).action().core().is(Catalog.REMOVE_SELF) ? 1 : 0);
            List<DraftItem> back = new ArrayList<>();
            for (Item item : run) {
                DraftItem draftItem = draft.item(item);
                back.add(new DraftItem(mirror.of(draftItem.action().action()), laneEnd + turn - draftItem.end()));
            }
            back.forEach(draftItem -> added.add(draftItem.id()));
            Collections.reverse(back);
            draftItems.addAll(at, back);
        });
        return added;
    }
}
