package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Changes the wrappers of items and tracks. Wherever an id is asked for, it may be of either. */
public final class WrapperEdits {
    private WrapperEdits() {}

    /**
     * Wraps each item. A wrapper replaces one of its own type, and an {@code Ease} goes inside a repeat. Those that
     * cannot take it are skipped, unless none can. Items that follow each other share one repeat or loop.
     *
     * @param wrapper what it holds, if anything, is dropped
     */
    public static Edit wrap(Timeline timeline, Collection<Long> ids, ActionSpec wrapper) {
        UnaryOperator<List<ActionSpec>> change = wrappers ->
                with(wrappers, ActionSpec.of(wrapper.type(), wrapper.values().without(Fields.ACTION)));
        return wrapper.is(Catalog.REPEAT) || wrapper.is(Catalog.REPEAT_FOREVER)
                ? loop(timeline, ids, wrapper, change, false)
                : rewrap(timeline, ids, change, false);
    }

    private static Edit loop(
            Timeline timeline,
            Collection<Long> ids,
            ActionSpec loop,
            UnaryOperator<List<ActionSpec>> change,
            boolean ripple) {
        int room = loop.is(Catalog.REPEAT) && !ripple ? loop.get(Fields.TIMES) : 0;
        return LoopBodies.join(timeline, ids, loop.type(), room)
                .then(timeline, (joined, bodies) -> rewrap(joined, bodies, change, ripple));
    }

    /** Takes all wrappers of a type off each item. */
    static Edit unwrap(Timeline timeline, Collection<Long> ids, ActionType type) {
        return rewrap(timeline, ids, wrappers -> without(wrappers, type), false);
    }

    /** Takes off the wrapper that has this id. */
    public static Edit unwrap(Timeline timeline, long wrapperId) {
        return rewrapOwner(timeline, wrapperId, wrappers -> without(wrappers, wrapperId), false);
    }

    /** Moves the wrapper that has this id to another place among its item's wrappers, 0 being the outermost. */
    public static Edit reorder(Timeline timeline, long wrapperId, int index) {
        UnaryOperator<List<ActionSpec>> change = wrappers -> {
            List<ActionSpec> changed = new ArrayList<>(without(wrappers, wrapperId));
            int at = Math.max(0, Math.min(index, changed.size()));
            wrappers.stream().filter(each -> each.id() == wrapperId).forEach(moved -> changed.add(at, moved));
            return changed;
        };
        return rewrapOwner(timeline, wrapperId, change, false);
    }

    /** Eases each item by an {@code Ease} that has its curve set. */
    public static Edit setEase(Timeline timeline, Collection<Long> ids, ActionSpec ease) {
        return wrap(timeline, ids, ease);
    }

    public static Edit clearEase(Timeline timeline, Collection<Long> ids) {
        return unwrap(timeline, ids, Catalog.EASE);
    }

    /** Sets the number of passes, which ends an endless loop. One pass unwraps. */
    public static Edit setRepeats(Timeline timeline, Collection<Long> ids, int times, boolean ripple) {
        ActionSpec repeat = ActionSpec.of(Catalog.REPEAT).with(Fields.TIMES, Math.min(times, Fields.MAX_COUNT));
        UnaryOperator<List<ActionSpec>> change = wrappers -> {
            List<ActionSpec> finite = without(wrappers, Catalog.REPEAT_FOREVER);
            return times <= 1 ? without(finite, Catalog.REPEAT) : with(finite, repeat.withFreshIds());
        };
        return times <= 1 ? rewrap(timeline, ids, change, ripple) : loop(timeline, ids, repeat, change, ripple);
    }

    /**
     * Loops for ever, or stops doing so. An item that shares its track moves to a track of its own, and starts when it
     * did.
     */
    public static Edit setForever(Timeline timeline, Collection<Long> ids, boolean forever) {
        return forever
                ? wrap(timeline, ids, ActionSpec.of(Catalog.REPEAT_FOREVER))
                : unwrap(timeline, ids, Catalog.REPEAT_FOREVER);
    }

    private static List<ActionSpec> without(List<ActionSpec> wrappers, ActionType type) {
        return wrappers.stream().filter(wrapper -> !wrapper.is(type)).toList();
    }

    private static List<ActionSpec> without(List<ActionSpec> wrappers, long id) {
        return wrappers.stream().filter(wrapper -> wrapper.id() != id).toList();
    }

    private static List<ActionSpec> with(List<ActionSpec> wrappers, ActionSpec added) {
        List<ActionSpec> changed = new ArrayList<>(wrappers);
        int at = 0;
        for (int i = 0; i < changed.size(); i++) {
            ActionSpec old = changed.get(i);
            if (old.is(added.type())) {
                changed.set(i, withValuesOf(old, added));
                return changed;
            } else if (depth(old) < depth(added)) {
                at = i + 1;
            }
        }
        if (added.is(Catalog.REPEAT_FOREVER)
                && at < changed.size()
                && changed.get(at).is(Catalog.REPEAT)) {
            changed.remove(at);
        }
        changed.add(at, added);
        return changed;
    }

    /** The old wrapper, with its identity and label, given the new one's values. */
    private static ActionSpec withValuesOf(ActionSpec old, ActionSpec added) {
        ActionSpec changed = added.is(Catalog.EASE) && !old.get(Fields.CURVE).equals(added.get(Fields.CURVE))
                ? old.withCurve(added.get(Fields.CURVE))
                : old;
        for (Field<?> field : added.fields()) {
            if (added.has(field) || field.hasDefault()) {
                changed = copied(added, changed, field);
            }
        }
        return changed;
    }

    private static <T> ActionSpec copied(ActionSpec from, ActionSpec to, Field<T> field) {
        return to.with(field, from.get(field));
    }

    /** A new wrapper goes inside those of a lesser depth. */
    private static int depth(ActionSpec wrapper) {
        int outer = List.of(Catalog.RUN_ACTION, Catalog.SPEED, Catalog.REPEAT_FOREVER, Catalog.REPEAT)
                .indexOf(wrapper.type());
        return outer < 0 ? Integer.MAX_VALUE : outer;
    }

    /** Changes the wrappers of the item or track that shows an action. */
    static Edit rewrapOwner(Timeline timeline, long id, UnaryOperator<List<ActionSpec>> change, boolean ripple) {
        return rewrap(timeline, List.of(timeline.ownerOf(id)), change, ripple);
    }

    private static Edit rewrap(
            Timeline timeline, Collection<Long> ids, UnaryOperator<List<ActionSpec>> change, boolean ripple) {
        AnimationDraft draft = new AnimationDraft(timeline);
        Edit.Refused refusal = Edit.Refused.nothingSelected();
        boolean any = false;
        for (long id : resolved(timeline, ids)) {
            Optional<Item> item = timeline.item(id);
            Wrapped old = timeline.wrapped(id).orElseThrow();
            Wrapped changed = old.withWrappers(change.apply(old.wrappers()));
            Optional<Edit.Refused> fault = item.filter(Item::isHold).isPresent()
                    ? Optional.of(Edit.Refused.because("hold-stays"))
                    : fault(changed).filter(found -> fault(old).isEmpty());
            if (fault.isPresent()) {
                refusal = fault.get();
            } else if (item.isPresent()) {
                Updating.change(draft, item.get(), changed, ripple);
            } else {
                draft.container(timeline.track(id).orElseThrow()).wrappers = changed.wrappers();
            }
            any |= fault.isEmpty();
        }
        return any ? draft.done(ids) : refusal;
    }

    /** The ids that still exist. A track of one item is replaced by that item. */
    private static List<Long> resolved(Timeline timeline, Collection<Long> ids) {
        return ids.stream()
                .filter(id -> timeline.wrapped(id).isPresent())
                .map(id -> timeline.track(id)
                        .flatMap(track -> track.items().stream().findFirst())
                        .filter(Item::isWholeTrack)
                        .map(Item::id)
                        .orElse(id))
                .distinct()
                .toList();
    }

    /** Why the engine would not run these wrappers round this action, if it would not. */
    static Optional<Edit.Refused> fault(Wrapped action) {
        List<ActionSpec> wrappers = action.wrappers();
        for (int i = 0; i < wrappers.size(); i++) {
            ActionSpec outer = wrappers.get(i);
            ActionSpec inner = i + 1 < wrappers.size() ? wrappers.get(i + 1) : action.core();
            boolean speedsLoop = outer.is(Catalog.SPEED) && inner.played().is(Catalog.REPEAT_FOREVER);
            if (inner.needsRoot() && !outer.is(Catalog.RUN_ACTION) && !speedsLoop) {
                return Optional.of(Edit.Refused.because(
                        "must-be-outermost", inner.type().name(), outer.type().name()));
            }
            if (outer.is(Trait.HOLDS_INTERVAL_ONLY) && inner.isInstant()) {
                return Optional.of(Edit.Refused.because(
                        "needs-interval", outer.type().name(), inner.type().name()));
            }
        }

        return action.has(Catalog.REPEAT_FOREVER)
                        && action.core().played().anyMatch(each -> each.is(Catalog.REPEAT_FOREVER))
                ? Optional.of(Edit.Refused.because("loop-in-loop"))
                : Optional.empty();
    }
}
