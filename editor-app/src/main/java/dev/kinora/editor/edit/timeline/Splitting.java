package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.DraftItem;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.draft.RootRule;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Splits items in two at the playhead. */
public final class Splitting {

    private final Timeline timeline;
    private final double playhead;
    private final TimelineProbe probe;
    private final Function<ActionSpec, PropertyValue> starts;

    /** The blocks whose splitting, all together, is known not to change the motion. */
    private final List<Item> kept = new ArrayList<>();

    /** Why the item last skipped cannot be split. */
    private Edit.Refused refusal = Edit.Refused.because("split-outside");

    private Splitting(Timeline timeline, double playhead, TimelineProbe probe, double startsShare) {
        this.timeline = timeline;
        this.playhead = playhead;
        this.probe = probe;
        this.starts = probe.starts(startsShare);
    }

    /**
     * Splits what lies under the playhead: a block into two with the same motion, a repeat between two passes. Items
     * that cannot be split are skipped, unless none can. The later halves are selected afterwards.
     */
    public static Edit split(Timeline timeline, Collection<Long> ids, int frame, Assets assets, Work work) {
        Timeline grouped = RootRule.asGroups(timeline, ids);
        List<Item> chosen = grouped.outermost(ids);
        double playhead = Times.ofFrame(frame, timeline.fps());
        List<Item> items = chosen.stream()
                .filter(item -> {
                    double time = item.container().ownTime(playhead);
                    return Times.before(item.start(), time)
                            && Times.before(time, item.span().reach());
                })
                .toList();
        if (items.isEmpty()) {
            return Edit.Refused.because(chosen.isEmpty() ? "nothing-selected" : "split-outside");
        }
        TimelineProbe probe = new TimelineProbe(grouped, items, assets, work);
        return new Splitting(grouped, playhead, probe, TimelineProbe.BEFORE_COMPARING).splitAll(items);
    }

    private Edit splitAll(List<Item> items) {
        // The engine plays the first frame of a repeat's pass in its own way, so repeats are not compared.
        Predicate<Item> isRepeat = item -> item.wrapped().has(Catalog.REPEAT);
        keepThoseWithSameMotion(items.stream().filter(isRepeat.negate()).toList());
        return splitEach(
                items.stream().filter(isRepeat.or(Set.copyOf(kept)::contains)).toList());
    }

    /** Tries all the blocks in one simulation, and bisects the list only if the motion changes. */
    private void keepThoseWithSameMotion(List<Item> blocks) {
        if (blocks.isEmpty()) {
            return;
        }
        Set<String> nodes = blocks.stream().map(Item::node).collect(Collectors.toSet());
        List<Item> tried = Stream.concat(kept.stream().filter(item -> nodes.contains(item.node())), blocks.stream())
                .toList();
        if (!(probe.ifSameMotion(splitEach(tried), "split-changes-motion") instanceof Edit.Refused refused)) {
            kept.addAll(blocks);
        } else if (blocks.size() == 1) {
            refusal = refused;
        } else {
            keepThoseWithSameMotion(blocks.subList(0, blocks.size() / 2));
            keepThoseWithSameMotion(blocks.subList(blocks.size() / 2, blocks.size()));
        }
    }

    private Edit splitEach(List<Item> items) {
        AnimationDraft draft = new AnimationDraft(timeline);
        List<Long> selection = new ArrayList<>();
        for (Item item : items) {
            double time = item.container().ownTime(playhead);
            Optional<Long> second = item.wrapped().has(Catalog.REPEAT)
                    ? betweenPasses(draft, item, time)
                    : cut(draft, item, item.span().inFirstPass(time));
            second.ifPresent(selection::add);
        }
        return selection.isEmpty() ? refusal : draft.done(selection);
    }

    /** Cuts a block at a stage time of its first pass, whatever that does to later passes. The first half keeps its id. */
    public static Optional<AnimationSpec> cut(Timeline timeline, Item item, double time, Assets assets, Work work) {
        AnimationDraft draft = new AnimationDraft(timeline);
        return new Splitting(timeline, time, new TimelineProbe(timeline, List.of(item), assets, work), 1)
                .cut(draft, item, time)
                .map(second -> draft.done(List.of()).animation());
    }

    /** Returns the id of the second half, or nothing if the block cannot be split. */
    private Optional<Long> cut(AnimationDraft draft, Item item, double time) {
        ActionSpec core = item.core();
        double length = Durations.decimal(core);
        double firstLength =
                Times.floor(length * (time - item.start()) / item.span().pass());
        if (core.is(Catalog.MOTION)) {
            return refuse("split-instance");
        } else if (item.wrapped().has(Catalog.EASE) || item.wrapped().has(Catalog.REVERSE_TIME)) {
            return refuse("split-eased");
        } else if (core.derivation(Fields.DURATION).isPresent()) {
            return refuse("split-parameter");
        } else if (!core.has(Fields.DURATION)) {
            return refuse("split-type", core.type().name());
        } else if (!Times.before(0, firstLength) || !Times.before(firstLength, length)) {
            return refuse("split-outside");
        }
        Optional<ActionSplit> halves = ActionSplit.of(core, firstLength / length, () -> starts.apply(core));
        if (halves.isEmpty()) {
            return refuse("split-type", core.type().name());
        }
        halves = new DerivedEnds(timeline).derive(core, halves.get(), firstLength / length);
        if (halves.isEmpty()) {
            return refuse("split-parameter");
        }
        ActionSpec first = halves.get().first().with(Fields.DURATION, Times.stored(firstLength));
        ActionSpec second = halves.get().second().with(Fields.DURATION, Times.stored(length - firstLength));
        draft.openLoop(item.container());
        DraftItem draftItem = draft.item(item);
        Wrapped whole = draftItem.action();
        if (whole.wrappers().stream().allMatch(wrapper -> wrapper.is(Catalog.TARGETED_ACTION))) {
            ActionSpec later =
                    Wrapped.peel(whole.action().withFreshIds()).withCore(second).action();
            draft.divide(item, List.of(whole.withCore(first).action(), later));
        } else {
            draftItem.setAction(whole.withCore(ActionSpec.sequence(List.of(first, second))));
        }
        return Optional.of(second.id());
    }

    private Optional<Long> betweenPasses(AnimationDraft draft, Item item, double time) {
        ActionSpec repeat = item.wrapped().action();
        if (!repeat.is(Catalog.REPEAT)) {
            return refuse("split-type", repeat.type().name());
        } else if (!repeat.values().derivations().isEmpty()) {
            return refuse("split-parameter");
        }
        int times = repeat.get(Fields.TIMES);
        double pass = (item.end() - item.start()) / times;
        int before = (int) Math.round((time - item.start()) / pass);
        double miss = Math.abs(item.start() + before * pass - time);
        if (before < 1 || before >= times || miss + 2 * Times.STEP > 1 / draft.timeline.fps()) {
            return refuse("split-between-passes");
        }
        ActionSpec later = passes(repeat.withFreshIds(), times - before);
        draft.divide(item, List.of(passes(repeat, before), later));
        return Optional.of(Wrapped.peel(later).core().id());
    }

    private static ActionSpec passes(ActionSpec repeat, int times) {
        return times == 1 ? repeat.get(Fields.ACTION) : repeat.with(Fields.TIMES, times);
    }

    private Optional<Long> refuse(String key, Object... arguments) {
        refusal = Edit.Refused.because(key, arguments);
        return Optional.empty();
    }
}
