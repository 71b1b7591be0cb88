package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Makes two items of one. */
public final class Splitting {
    private Splitting() {}

    /**
     * Splits what lies under the playhead: a block into two with the same motion, a repeat between two passes. Items that
     * cannot be split are passed over, unless none can. The later halves are selected afterwards.
     */
    public static Edit split(Timeline timeline, Collection<Long> ids, int frame, Assets assets) {
        return Runs.bounded(() -> splitEach(timeline, ids, frame, assets));
    }

    private static Edit splitEach(Timeline timeline, Collection<Long> ids, int frame, Assets assets) {
        Timeline current = Roots.asGroups(timeline, ids);
        Edit refusal = Edit.Refused.because(current.outermost(ids).isEmpty() ? "nothing-selected" : "split-outside");
        List<Long> selection = new ArrayList<>();
        for (long id : Draft.ids(current.outermost(ids))) {
            Item item = current.item(id).orElseThrow();
            double time = item.container().ownTime(Times.ofFrame(frame, timeline.fps()));
            if (!Times.before(item.start(), time)
                    || !Times.before(time, item.span().reach())) {
                continue;
            }
            Edit edit = item.wrapped().has(Catalog.REPEAT)
                    ? betweenPasses(current, item, time)
                    : new Runs(current, assets)
                            .ifSameMotion(
                                    cut(current, item, item.span().inFirstPass(time), assets), "split-changes-motion");
            if (edit instanceof Edit.Done done) {
                current = current.next(done.animation());
                selection.add(done.selection().get(1));
            } else {
                refusal = edit;
            }
        }
        return selection.isEmpty() ? refusal : new Edit.Done(current.animation(), selection);
    }

    /**
     * Cuts a block at a stage time of its first pass, whatever that does to later passes. The two halves are selected, and
     * the first keeps the block's id.
     */
    public static Edit cut(Timeline timeline, Item item, double time, Assets assets) {
        ActionSpec core = item.core();
        double length = Times.length(core);
        double firstLength =
                Times.floor(length * (time - item.start()) / item.span().pass());
        if (item.wrapped().has(Catalog.EASE) || item.wrapped().has(Catalog.REVERSE_TIME)) {
            return Edit.Refused.because("split-eased");
        } else if (!core.values().parameters().isEmpty()) {
            return Edit.Refused.because("split-parameter");
        } else if (!core.has(Fields.DURATION)) {
            return Edit.Refused.because("split-type", core.type().name());
        } else if (!Times.before(0, firstLength) || !Times.before(firstLength, length)) {
            return Edit.Refused.because("split-outside");
        }
        Optional<Halves> halves = Halves.of(core, firstLength / length, () -> new Runs(timeline, assets).startOf(core));
        if (halves.isEmpty()) {
            return Edit.Refused.because("split-type", core.type().name());
        }
        ActionSpec first = halves.get().first().with(Fields.DURATION, Times.stored(firstLength));
        ActionSpec second = halves.get().second().with(Fields.DURATION, Times.stored(length - firstLength));
        Draft draft = new Draft(timeline);
        draft.openLoop(item.container());
        Slot slot = draft.slot(item);
        Wrapped whole = slot.action();
        if (whole.wrappers().stream().allMatch(wrapper -> wrapper.is(Catalog.TARGETED_ACTION))) {
            Wrapped copy = Wrapped.peel(whole.action().withFreshIds());
            replace(
                    draft,
                    item,
                    whole.withCore(first).action(),
                    copy.withCore(second).action());
        } else {
            slot.setAction(
                    whole.withCore(ActionSpec.of(Catalog.SEQUENCE).with(Fields.ACTIONS, List.of(first, second))));
        }
        return draft.done(List.of(first.id(), second.id()));
    }

    private static Edit betweenPasses(Timeline timeline, Item item, double time) {
        ActionSpec repeat = item.wrapped().action();
        if (!repeat.is(Catalog.REPEAT)) {
            return Edit.Refused.because("split-type", repeat.type().name());
        } else if (!repeat.values().parameters().isEmpty()) {
            return Edit.Refused.because("split-parameter");
        }
        int times = repeat.get(Fields.TIMES);
        double pass = (item.end() - item.start()) / times;
        int before = (int) Math.round((time - item.start()) / pass);
        double miss = Math.abs(item.start() + before * pass - time);
        if (before < 1 || before >= times || miss + 2 * Times.STEP > 1 / timeline.fps()) {
            return Edit.Refused.because("split-between-passes");
        }
        Draft draft = new Draft(timeline);
        ActionSpec later = passes(repeat.withFreshIds(), times - before);
        replace(draft, item, passes(repeat, before), later);
        return draft.done(List.of(item.id(), Wrapped.peel(later).core().id()));
    }

    private static ActionSpec passes(ActionSpec repeat, int times) {
        return times == 1 ? repeat.get(Fields.ACTION) : repeat.with(Fields.TIMES, times);
    }

    private static void replace(Draft draft, Item item, ActionSpec first, ActionSpec second) {
        Slot slot = draft.slot(item);
        List<Slot> slots = draft.lane(item.lane()).slots;
        slot.setAction(Wrapped.peel(first));
        slots.add(slots.indexOf(slot) + 1, new Slot(second, slot.end()));
    }
}
