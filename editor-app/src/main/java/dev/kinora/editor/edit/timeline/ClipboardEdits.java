package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.document.MotionImport;
import dev.kinora.editor.edit.document.ParameterEdits;
import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.DraftItem;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.draft.GroupNames;
import dev.kinora.editor.edit.timeline.draft.Placement;
import dev.kinora.editor.edit.timeline.draft.RootRule;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Motions;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;

/** Copies items as one action, whose leading waits are their start times, and pastes such an action as items again. */
public final class ClipboardEdits {
    /** The label of a {@code Spawn} that holds, in a {@code TargetedAction} each, what was copied from several nodes. */
    private static final String SEVERAL_NODES = "Copied from several nodes";

    private ClipboardEdits() {}

    /** The action JSON for a selection with the motions that it plays, or nothing if it has no items. */
    public static Optional<String> copy(Timeline timeline, Collection<Long> ids) {
        List<Long> chosen = RootRule.withWholeTracks(timeline, ids);
        GroupNames names = new GroupNames(timeline.animation());
        Map<String, List<ActionSpec>> lanesByNode = new LinkedHashMap<>();
        List<Item> items = RootRule.asGroups(timeline, chosen).outermost(chosen);
        AnimationDraft.byLane(items).forEach((lane, run) -> {
            double start = lane.container().span().start();
            List<DraftItem> draftItems = run.stream()
                    .map(item -> new DraftItem(RootRule.nestable(item.wrapped().action()), start + item.localStart()))
                    .toList();
            lanesByNode
                    .computeIfAbsent(lane.container().node(), node -> new ArrayList<>())
                    .add(Grouping.sequence(draftItems, false, names));
        });
        List<ActionSpec> parts = new ArrayList<>();
        lanesByNode.forEach((node, lanes) -> {
            ActionSpec all = lanes.size() == 1 ? asItem(lanes.get(0)) : ActionSpec.spawn(lanes);
            parts.add(lanesByNode.size() == 1 ? all : ActionSpec.targeted(node, all));
        });
        Optional<ActionSpec> whole = parts.size() > 1
                ? Optional.of(ActionSpec.spawn(parts).with(Fields.LABEL, SEVERAL_NODES))
                : parts.stream().findFirst();
        return whole.map(
                action -> DocumentWriter.write(action, timeline.document().motions()));
    }

    /** A lone unlabelled {@code Spawn} would be pasted as lanes, not as the group that it was. */
    private static ActionSpec asItem(ActionSpec lane) {
        return lane.is(Catalog.SPAWN) && !lane.has(Fields.LABEL) ? ActionSpec.sequence(List.of(lane)) : lane;
    }

    /**
     * Pastes action JSON on each of some nodes. Items copied from several nodes go to the same number of nodes, one
     * each, or else back to their own nodes. Fields keep their parameters, and parameters that the animation lacks are
     * declared.
     *
     * @param fromHere whether it was copied in this document, whose motions are then the ones meant even if they have changed since
     * @param time where the first item starts, or nothing to keep the copied times
     */
    public static MotionChange paste(
            Timeline timeline, String json, boolean fromHere, List<String> nodes, OptionalDouble time, Work work) {
        Motions own = timeline.document().motions();
        // A character takes about as long to read as a node does to tick.
        work.spend((long) json.length() * Math.max(1, nodes.size()));
        Optional<DocumentReader.CopiedAction> read;
        try {
            read = DocumentReader.readCopied(json.getBytes(StandardCharsets.UTF_8));
        } catch (UnreadableFileException e) {
            return new MotionChange(own, Edit.Refused.because("paste-unreadable", e.line(), e.message()));
        }
        if (read.isEmpty()) {
            return new MotionChange(own, Edit.Refused.because("paste-not-action"));
        }
        MotionImport taken = MotionImport.of(
                timeline.document(),
                read.get().motions().stream()
                        .filter(motion -> !fromHere || own.find(motion.name()).isEmpty())
                        .toList());
        return new MotionChange(
                taken.document().motions(),
                place(
                        timeline.next(taken.document(), timeline.animation()),
                        taken.adapt(read.get().action()),
                        nodes,
                        time,
                        work));
    }

    private static Edit place(
            Timeline timeline, ActionSpec copied, List<String> nodes, OptionalDouble time, Work work) {
        ActionSpec pasted = ParameterEdits.adopted(copied, timeline.animation());
        Map<String, List<List<DraftItem>>> runs = new LinkedHashMap<>();
        actionsByNode(timeline.document(), pasted, nodes).forEach((node, action) -> {
            work.stopIfCancelled();
            runs.put(
                    node,
                    runs(timeline.document()
                            .derivedValues()
                            .resolve(action, node)
                            .withFreshIds()));
        });
        OptionalDouble first = runs.values().stream()
                .flatMap(List::stream)
                .mapToDouble(run -> run.get(0).start)
                .min();
        if (first.isEmpty()) {
            return Edit.Refused.because(runs.isEmpty() ? "paste-needs-node" : "paste-not-action");
        }
        AnimationDraft draft =
                new AnimationDraft(timeline.next(ParameterEdits.declaring(timeline.animation(), pasted)), work);
        List<Long> selection = new ArrayList<>();
        for (Map.Entry<String, List<List<DraftItem>>> entry : runs.entrySet()) {
            for (List<DraftItem> run : entry.getValue()) {
                for (DraftItem draftItem : run) {
                    draftItem.start += time.orElse(first.getAsDouble()) - first.getAsDouble();
                    selection.add(draftItem.id());
                }
                work.stopIfCancelled();
                Optional<Edit.Refused> refusal = Placement.put(draft, new Destination.OnNode(entry.getKey()), run);
                if (refusal.isPresent()) {
                    return refusal.get();
                }
            }
        }
        return draft.done(selection);
    }

    private static Map<String, ActionSpec> actionsByNode(Document document, ActionSpec action, List<String> nodes) {
        Map<String, ActionSpec> actionsByNode = new LinkedHashMap<>();
        List<ActionSpec> parts = action.children();
        if (!action.get(Fields.LABEL).equals(SEVERAL_NODES)
                || !parts.stream().allMatch(part -> part.is(Catalog.TARGETED_ACTION))) {
            nodes.forEach(node -> actionsByNode.put(node, action));
            return actionsByNode;
        }
        Set<String> sources =
                parts.stream().map(part -> part.get(Fields.TARGET)).collect(Collectors.toSet());
        boolean elsewhere = nodes.size() == parts.size() && !sources.containsAll(nodes);
        for (int i = 0; i < parts.size(); i++) {
            String node = elsewhere ? nodes.get(i) : parts.get(i).get(Fields.TARGET);
            if (document.hasTarget(node)) {
                actionsByNode.put(node, parts.get(i).get(Fields.ACTION));
            }
        }
        return actionsByNode;
    }

    /** The items of each lane of an action. One with wrappers round all its lanes is a single item. */
    private static List<List<DraftItem>> runs(ActionSpec action) {
        Container read = Container.of(Track.of("", action));
        if (!read.wrapped().wrappers().isEmpty()) {
            return List.of(List.of(new DraftItem(action, 0)));
        }
        return AnimationDraft.byLane(read.items()).values().stream()
                .map(items -> DraftItem.copiesOf(items, 0))
                .toList();
    }
}
