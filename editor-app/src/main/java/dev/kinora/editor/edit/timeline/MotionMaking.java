package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.document.MotionEdits;
import dev.kinora.editor.edit.document.RestFollowing;
import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.draft.RootRule;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.ActionInputs;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.Motions;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Make Motion: turns selected blocks into a motion of the document, and puts an instance of it in their place. */
public final class MotionMaking {
    /**
     * What comes of it.
     *
     * @param document with the motion and the edited animation, or as it was if the edit is refused
     * @param edit selects the instance
     */
    public record Result(Document document, Edit edit) {}

    private MotionMaking() {}

    /**
     * Makes a motion of items or whole tracks. The animation's parameters that they use become the motion's, and the
     * instance passes them on. Blocks of several nodes make a motion for the first, which names the others.
     *
     * @param name is numbered if a motion has it already
     * @param followsRest whether its goals are to follow the Rest of whichever node plays it
     */
    public static Result make(
            Timeline timeline, Collection<Long> ids, String name, boolean followsRest, Assets assets, Work work) {
        Edit joined = asOneItem(timeline, ids, assets, work);
        if (!(joined instanceof Edit.Done done)) {
            return new Result(timeline.document(), joined);
        }
        Timeline ready = timeline.next(done.animation());
        Item item = ready.item(done.selection().get(0)).orElseThrow();
        Wrapped inner = item.wrapped().inner(MotionMaking::places);
        String node = item.wrapped()
                .withWrappers(item.wrapped().outer(MotionMaking::places))
                .target(item.container().node());
        ActionSpec core = inner.core();
        // Without its label, a group opens as lanes when the motion is edited.
        ActionSpec action = inner.withCore(core.isGroup() ? core.without(Fields.LABEL) : core)
                .action();
        Map<String, ParameterValue> parameters =
                new LinkedHashMap<>(ready.animation().parameters());
        parameters.keySet().retainAll(ActionInputs.parametersOf(action).keySet());
        MotionSpec motion = MotionSpec.of(
                MotionEdits.unusedName(ready.document(), name),
                parameters,
                (followsRest ? RestFollowing.of(action, node, ready.document()) : action).withFreshIds());
        ActionSpec instance = motion.passingOnParameters();
        AnimationSpec edited = ready.animation().mapActions(each -> each.id() == action.id() ? instance : each);
        Document made = MotionEdits.add(ready.document(), motion).updateAnimation(edited.name(), old -> edited);
        if (made.motions().isTooDeep(motion.name())) {
            return new Result(timeline.document(), Edit.Refused.because("motion-too-deep", Motions.MAX_DEPTH));
        }
        return new Result(made, new Edit.Done(made.derivedValues().resolve(edited), List.of(instance.id())));
    }

    /** Whether a wrapper says where a block plays rather than how, and so stays round the instance. */
    private static boolean places(ActionSpec wrapper) {
        return wrapper.is(Catalog.TARGETED_ACTION) || wrapper.is(Catalog.RUN_ACTION);
    }

    /** The edit that makes one item of the selection, and selects it. */
    private static Edit asOneItem(Timeline timeline, Collection<Long> ids, Assets assets, Work work) {
        List<Item> items = Item.withoutHolds(timeline.outermost(ids));
        Map<Container, List<Item>> byContainer =
                items.stream().collect(Collectors.groupingBy(Item::container, LinkedHashMap::new, Collectors.toList()));
        if (items.isEmpty()) {
            return Edit.Refused.nothingSelected();
        }
        Edit edit = new Edit.Done(timeline.animation(), List.of());
        List<Long> parts = new ArrayList<>();
        for (List<Item> together : byContainer.values()) {
            edit = edit.then(timeline, (now, unused) -> joined(now, AnimationDraft.ids(together), assets, work));
            if (edit instanceof Edit.Done done) {
                parts.addAll(done.selection());
            }
        }
        return parts.size() == 1
                ? edit
                : new TimelineProbe(timeline, items, assets, work)
                        .ifSameMotion(
                                edit.then(timeline, (now, unused) -> acrossTracks(now, parts)),
                                "motion-changes-motion");
    }

    /** Joins items of one container. A whole track only gets a label, so that it keeps its shape and its wrappers. */
    private static Edit joined(Timeline timeline, List<Long> ids, Assets assets, Work work) {
        Container container = timeline.item(ids.get(0)).orElseThrow().container();
        List<Item> all = container.items();
        boolean whole = container.group().isEmpty()
                && container.wrapped().core().isGroup()
                && !container.wrapped().core().has(Fields.LABEL)
                && Item.withoutHolds(all).size() == ids.size()
                && (!container.wrapped().wrappers().isEmpty()
                        || all.stream().anyMatch(item -> !item.isHold() && Times.same(item.start(), 0)));
        if (whole) {
            ActionSpec core = container.wrapped().core();
            ActionSpec group = new AnimationDraft(timeline).names.labelled(core);
            return new Edit.Done(
                    timeline.animation().mapActions(each -> each.id() == core.id() ? group : each), List.of(core.id()));
        }
        return ids.size() == 1 ? new Edit.Done(timeline.animation(), ids) : Grouping.group(timeline, ids, assets, work);
    }

    /** Takes one item from each of several tracks, and puts a group of them on the node of the first. */
    private static Edit acrossTracks(Timeline timeline, List<Long> ids) {
        List<Item> items = timeline.outermost(ids);
        if (items.stream().anyMatch(MotionMaking::dependsOnTrack)) {
            return Edit.Refused.because("motion-across-tracks");
        }
        String node = items.get(0).container().node();
        double start = items.stream().mapToDouble(Item::start).min().orElseThrow();
        List<ActionSpec> lanes = new ArrayList<>();
        for (Item item : items) {
            String own = item.container().node();
            ActionSpec action = item.wrapped().action();
            ActionSpec aimed = own.equals(node) ? action : ActionSpec.targeted(own, action);
            lanes.add(
                    Times.same(item.start(), start)
                            ? aimed
                            : ActionSpec.sequence(
                                    List.of(ActionSpec.delay(Times.stored(item.start() - start)), aimed)));
        }
        ActionSpec group = new AnimationDraft(timeline).names.labelled(ActionSpec.spawn(lanes));
        return Deletion.delete(timeline, ids, false)
                .then(timeline, (now, unused) -> Insertion.at(now, node, group, start));
    }

    private static boolean dependsOnTrack(Item item) {
        return item.container().group().isPresent()
                || !item.container().wrapped().wrappers().isEmpty()
                || item.track().has(Fields.TAG)
                || RootRule.runsApart(item.wrapped());
    }
}
