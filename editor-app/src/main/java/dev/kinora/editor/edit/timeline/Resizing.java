package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Changes how long items last, never their values. Times are in stage seconds; nothing gets shorter than a frame. */
public final class Resizing {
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
                .filter(item -> item.kind() != Item.Kind.HOLD
                        && canResize(item)
                        && item.span().passes() > 0);
        if (found.isEmpty()) {
            return Edit.Refused.because("no-duration");
        }
        Item item = found.get();
        Draft draft = new Draft(timeline);
        DraftLane lane = draft.lane(item.lane());
        Slot slot = draft.slot(item);
        List<Slot> earlier = lane.slots.subList(0, lane.slots.indexOf(slot));
        double packed = item.container()
                .toStage(earlier.stream().mapToDouble(Slot::length).sum());
        double from = Math.max(
                packed,
                Math.min(start, item.end() - oneFrame(timeline) * item.span().passes()));
        slot.start = item.container().toLocal(from);
        slot.setAction(slot.action()
                .withCore(lasting(item.core(), (item.end() - from) / item.span().passes() / scaleOf(item))));
        double limit = slot.start;
        for (int i = earlier.size() - 1; i >= 0; i--) {
            limit = Math.min(earlier.get(i).start, limit - earlier.get(i).length());
            earlier.get(i).start = limit;
        }
        Roots.settle(lane, slot);
        return draft.done(List.of(id));
    }

    /** Scales every duration and gap of a selection by one factor, about a time that stays. */
    public static Edit stretch(Timeline timeline, Collection<Long> ids, double pivot, double factor) {
        List<Item> items = timeline.outermost(ids);
        if (items.isEmpty()) {
            return Edit.Refused.nothingSelected();
        }
        double allowed = Math.max(
                factor,
                Math.min(
                        1,
                        oneFrame(timeline)
                                / items.stream()
                                        .mapToDouble(item -> item.span().pass())
                                        .filter(pass -> pass > 0)
                                        .min()
                                        .orElse(1)));
        for (Item item : items) {
            if (Times.before(item.start(), pivot)) {
                allowed = Math.min(
                        allowed, Math.max(1, (pivot - item.container().span().start()) / (pivot - item.start())));
            }
        }
        Draft draft = new Draft(timeline);
        for (Item item : allowed == 1 ? List.<Item>of() : items) {
            Container container = item.container();
            double start = Times.floor(container.toLocal(pivot + (item.start() - pivot) * allowed));
            double passEnd = Times.floor(container.toLocal(pivot + (item.span().passEnd() - pivot) * allowed));
            if (item.kind() == Item.Kind.HOLD) {
                draft.lane(item.lane()).holdEnd = passEnd;
            } else {
                Slot slot = draft.slot(item);
                slot.start = Math.max(0, start);
                if (item.span().pass() > 0) {
                    slot.setAction(slot.action()
                            .withCore(lasting(
                                    item.core(),
                                    (passEnd - start) / item.wrapped().timeScale())));
                }
                Roots.settle(draft.lane(item.lane()), slot);
            }
        }
        return draft.done(ids);
    }

    /** Whether an item has a length that can be set. */
    public static boolean canResize(Item item) {
        return item.core().fields().contains(Fields.DURATION) || item.span().pass() > 0;
    }

    private static Edit resized(Timeline timeline, Item item, double length, boolean ripple) {
        if (!canResize(item)) {
            return Edit.Refused.because("no-duration");
        }
        return Updating.replace(timeline, item.id(), lasting(item.core(), length), ripple);
    }

    private static double oneFrame(Timeline timeline) {
        return Times.ofFrame(1, timeline.fps());
    }

    private static double scaleOf(Item item) {
        return item.container().scale() * item.wrapped().timeScale();
    }

    private static ActionSpec lasting(ActionSpec core, double length) {
        double old = Times.length(core);
        if (Times.same(old, length)) {
            return core;
        }
        return core.fields().contains(Fields.DURATION)
                ? core.with(Fields.DURATION, Times.stored(length))
                : scaled(core, 0, length / old);
    }

    /** Each length is a difference of rounded times, so that the errors of a long sequence do not add up. */
    private static ActionSpec scaled(ActionSpec action, double start, double factor) {
        if (action.is(Catalog.ANIMATE)) {
            return action.with(Fields.DELAY, (float)
                    (Math.floor(Times.decimal(action.get(Fields.DELAY)) * factor * 1e6 + 1e-2) / 1e6));
        }
        if (action.has(Fields.DURATION)) {
            double length = Times.floor((start + Times.length(action)) * factor) - Times.floor(start * factor);
            return action.duration() > 0
                    ? action.with(Fields.DURATION, Times.stored(Math.max(Times.STEP, length)))
                    : action;
        }
        double[] time = {action.is(Catalog.REPEAT) ? 0 : start};
        return action.mapChildren(child -> {
            ActionSpec changed = scaled(child, time[0], factor);
            time[0] += action.is(Catalog.SEQUENCE) ? Times.length(child) : 0;
            return changed;
        });
    }
}
