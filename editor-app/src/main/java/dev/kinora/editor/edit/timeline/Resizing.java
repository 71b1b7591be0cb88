package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.DraftItem;
import dev.kinora.editor.edit.timeline.draft.DraftLane;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.draft.RootRule;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.StageSpan;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Changes how long items last, never their values. Times are in stage seconds; what is dragged gets no shorter than a
 * frame. A duration that a parameter gives changes that parameter.
 */
public final class Resizing {
    private static final double MILLIONTHS = 1e6;

    private Resizing() {}

    /** Sets the length of one pass as the document states it, whatever {@code Speed} lies round it. Zero is allowed. */
    public static Edit setDuration(Timeline timeline, long id, double seconds, boolean ripple) {
        return timeline.item(id)
                .map(item -> resized(timeline, item, Math.max(0, seconds), ripple))
                .orElseGet(Edit.Refused::nothingSelected);
    }

    /** Drags the end of an item's first pass. */
    public static Edit dragEnd(Timeline timeline, long id, double end, boolean ripple) {
        return timeline.item(id)
                .map(item -> resized(
                        timeline, item, Math.max(oneFrame(timeline), end - item.start()) / scaleOf(item), ripple))
                .orElseGet(Edit.Refused::nothingSelected);
    }

    /** Drags the start of an item, whose end stays. It pushes earlier items back as far as there are gaps. */
    public static Edit dragStart(Timeline timeline, long id, double start) {
        Optional<Item> found = timeline.item(id)
                .filter(item -> !item.isHold() && canResize(item) && item.span().passes() > 0);
        if (found.isEmpty()) {
            return Edit.Refused.because("no-duration");
        }
        Item item = found.get();
        AnimationDraft draft = new AnimationDraft(timeline);
        DraftLane lane = draft.lane(item.lane());
        DraftItem draftItem = draft.item(item);
        List<DraftItem> earlier = lane.items.subList(0, lane.items.indexOf(draftItem));
        double packed = item.container()
                .toStage(earlier.stream().mapToDouble(DraftItem::length).sum());
        double from = Math.max(
                packed,
                Math.min(start, item.end() - oneFrame(timeline) * item.span().passes()));
        draftItem.start = item.container().toLocal(from);
        double length = (item.end() - from) / item.span().passes() / scaleOf(item);
        draftItem.setAction(draftItem.action().withCore(withLength(item.core(), length)));
        double limit = draftItem.start;
        for (int i = earlier.size() - 1; i >= 0; i--) {
            limit = Math.min(earlier.get(i).start, limit - earlier.get(i).length());
            earlier.get(i).start = limit;
        }
        RootRule.settle(lane, draftItem);
        return draft.done(List.of(id));
    }

    /** Scales every duration and gap of a selection by one factor, about a time that stays. */
    public static Edit stretch(Timeline timeline, Collection<Long> ids, double pivot, double factor) {
        List<Item> items = timeline.outermost(ids);
        if (items.isEmpty()) {
            return Edit.Refused.nothingSelected();
        }
        double extent = items.stream().mapToDouble(Item::end).max().orElseThrow()
                - items.stream().mapToDouble(Item::start).min().orElseThrow();
        double allowed = Math.max(factor, Math.min(1, oneFrame(timeline) / extent));
        for (Item item : items) {
            if (Times.before(item.start(), pivot)) {
                allowed = Math.min(
                        allowed, Math.max(1, (pivot - item.container().span().start()) / (pivot - item.start())));
            }
        }
        AnimationDraft draft = new AnimationDraft(timeline);
        Map<Lane, List<Item>> lanes =
                items.stream().collect(Collectors.groupingBy(Item::lane, LinkedHashMap::new, Collectors.toList()));
        if (allowed != 1) {
            for (List<Item> lane : lanes.values()) {
                stretchLane(draft, lane, pivot, allowed);
            }
        }
        return draft.done(ids);
    }

    /** Each item starts from the new end of the one before it, so that rounding opens no gap between them. */
    private static void stretchLane(AnimationDraft draft, List<Item> items, double pivot, double factor) {
        Item first = items.get(0);
        DraftLane lane = draft.lane(first.lane());
        double oldEnd = first.localStart();
        double end = roundedDown(Math.max(0, first.container().toLocal(pivot + (first.start() - pivot) * factor)));
        for (Item item : items) {
            double gap = item.localStart() - oldEnd;
            double start = end + (Times.same(gap, 0) ? 0 : roundedDown(gap * factor));
            Wrapped stretched = item.wrapped().withCore(scaled(item.core(), factor));
            oldEnd = item.localEnd();
            end = start + Durations.decimal(stretched.action());
            if (item.isHold()) {
                lane.holdEnd = end;
            } else {
                DraftItem draftItem = draft.item(item);
                draftItem.start = start;
                draftItem.setAction(stretched);
                RootRule.settle(lane, draftItem);
            }
        }
    }

    /** Whether an item has a length that can be set. */
    public static boolean canResize(Item item) {
        return item.core().fields().contains(Fields.DURATION) || item.span().pass() > 0;
    }

    private static Edit resized(Timeline timeline, Item item, double length, boolean ripple) {
        if (!canResize(item)) {
            return Edit.Refused.because("no-duration");
        }
        return Updating.replace(timeline, item.id(), withLength(item.core(), length), ripple);
    }

    private static double oneFrame(Timeline timeline) {
        return Times.ofFrame(1, timeline.fps());
    }

    private static double scaleOf(Item item) {
        return item.container().scale() * item.wrapped().timeScale();
    }

    /** The length of one pass of a block, which for an instance of a motion that loops is one pass of that loop. */
    public static double passOf(ActionSpec core) {
        return StageSpan.of(new Wrapped(List.of(), core), 0, 1).pass();
    }

    private static ActionSpec withLength(ActionSpec core, double length) {
        double old = passOf(core);
        if (Times.same(old, length)) {
            return core;
        }
        return core.fields().contains(Fields.DURATION)
                ? core.with(Fields.DURATION, Times.stored(length))
                : scaled(core, length / old);
    }

    /** Each new length depends on the old one alone, so that equal ones stay equal. None turns into an instant. */
    private static ActionSpec scaled(ActionSpec action, double factor) {
        if (action.is(Catalog.MOTION)) {
            double scale = roundedDown(Durations.decimal(action.get(Fields.TIME_SCALE)) * factor);
            return passOf(action) > 0 ? action.with(Fields.TIME_SCALE, (float) Math.max(Times.STEP, scale)) : action;
        }
        Field<Float> field = action.is(Catalog.ANIMATE) ? Fields.DELAY : Fields.DURATION;
        if (!action.has(field)) {
            return action.mapChildren(child -> scaled(child, factor));
        }
        double old = Durations.decimal(action.get(field));
        return old > 0
                ? action.with(field, Times.stored(Math.max(Math.min(old, Times.STEP), roundedDown(old * factor))))
                : action;
    }

    /**
     * Rounds down, since a time that is rounded up ends a frame late, and to millionths, since the errors of a long
     * sequence add up.
     */
    private static double roundedDown(double seconds) {
        return Math.floor(seconds * MILLIONTHS + 0.05) / MILLIONTHS;
    }
}
