package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded edits of every kind, on any selection, sensible or not. */
public final class RandomEdits {
    private static final List<ActionType> WRAPPERS =
            Catalog.ALL.stream().filter(ActionType::isWrapper).toList();

    private final Random random;

    /** An edit, with the items and tracks that it was about and the node that it may have added to. */
    public record Made(String name, Edit edit, List<Long> ids, String node) {}

    public RandomEdits(long seed) {
        random = new Random(seed);
    }

    public Made next(Timeline timeline) {
        List<Long> all = Stream.concat(
                        timeline.items().stream().map(Item::id),
                        timeline.tracks().stream().map(Container::id))
                .toList();
        NodeSpec node = pick(timeline.document().nodes().all());
        ActionSpec starter = DefaultActions.of(pick(Catalog.ALL), node, timeline.document());
        if (all.isEmpty()) {
            return new Made("add", Insertion.at(timeline, node.id(), starter, 0), List.of(), node.id());
        }
        long id = pick(all);
        long other = pick(all);
        List<Long> ids = random.nextBoolean()
                ? List.of(id)
                : Stream.of(id, pick(all), pick(all)).distinct().toList();
        int frame = random.nextInt(4) == 0 ? 0 : random.nextInt(90);
        double time = Times.ofFrame(frame, timeline.fps());
        boolean ripple = random.nextInt(3) == 0;
        Destination destination = pick(List.of(
                new Destination.OwnLane(),
                new Destination.InLane(other, random.nextInt(3)),
                new Destination.Beside(other, random.nextBoolean()),
                new Destination.OnNode(node.id())));
        Map<String, Supplier<Edit>> edits = new TreeMap<>();
        edits.put("shift", () -> Moving.shift(timeline, ids, time - 0.5, ripple));
        edits.put(
                "move", () -> Moving.move(timeline, new Moving.Move(ids, id, time - 0.5, destination, ripple, false)));
        edits.put("copy", () -> Moving.move(timeline, new Moving.Move(ids, id, time - 0.5, destination, ripple, true)));
        edits.put("duplicate", () -> Moving.duplicate(timeline, ids, Work.unlimited()));
        edits.put("stagger", () -> Moving.stagger(timeline, ids, time - 0.2));
        edits.put("drop", () -> Insertion.drop(timeline, destination, starter, time));
        edits.put("add", () -> Insertion.atPlayhead(timeline, node.id(), starter, frame, ids));
        edits.put("delete", () -> Deletion.delete(timeline, ids, ripple));
        edits.put("dragEnd", () -> Resizing.dragEnd(timeline, id, time, ripple));
        edits.put("dragStart", () -> Resizing.dragStart(timeline, id, time));
        edits.put("duration", () -> Resizing.setDuration(timeline, id, time, ripple));
        edits.put("stretch", () -> Resizing.stretch(timeline, ids, time, random.nextDouble(-0.5, 2)));
        edits.put(
                "wrap",
                () -> WrapperEdits.wrap(timeline, ids, DefaultActions.of(pick(WRAPPERS), node, timeline.document())));
        edits.put("unwrap", () -> WrapperEdits.unwrap(timeline, ids, pick(WRAPPERS)));
        edits.put("repeats", () -> WrapperEdits.setRepeats(timeline, ids, random.nextInt(4), ripple));
        edits.put("replace", () -> Updating.replace(timeline, id, starter, ripple));
        edits.put("group", () -> Grouping.group(timeline, ids, TraceComparison.ASSETS, Work.unlimited()));
        edits.put("ungroup", () -> Ungrouping.ungroup(timeline, ids, TraceComparison.ASSETS, Work.unlimited()));
        edits.put("unroll", () -> Ungrouping.unroll(timeline, ids, Work.unlimited()));
        edits.put("split", () -> Splitting.split(timeline, ids, frame, TraceComparison.ASSETS, Work.unlimited()));
        edits.put("convert", () -> Conversion.convert(timeline, id, TraceComparison.ASSETS, Work.unlimited()));
        edits.put("reverse", () -> Reversing.appendReverse(timeline, ids, TraceComparison.ASSETS, Work.unlimited()));
        edits.put("tidy", () -> Tidying.tidy(timeline, ids, TraceComparison.ASSETS, Work.unlimited()));
        edits.put(
                "paste",
                () -> ClipboardEdits.paste(
                                timeline,
                                ClipboardEdits.copy(timeline, ids).orElse(""),
                                false,
                                List.of(node.id()),
                                OptionalDouble.of(time),
                                Work.unlimited())
                        .edit());
        String name = pick(List.copyOf(edits.keySet()));
        return new Made(
                name,
                edits.get(name).get(),
                Stream.concat(ids.stream(), Stream.of(other)).toList(),
                node.id());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
