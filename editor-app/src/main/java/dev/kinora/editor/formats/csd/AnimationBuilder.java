package dev.kinora.editor.formats.csd;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.formats.csd.studio.FrameRange;
import dev.kinora.editor.formats.csd.studio.ImportLimits;
import dev.kinora.editor.formats.csd.studio.NodeKeys;
import dev.kinora.editor.formats.csd.studio.StudioKey;
import dev.kinora.editor.formats.csd.studio.StudioNotes;
import dev.kinora.editor.formats.csd.studio.TweenedProperty;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Makes an animation of each range, with a track for each node that moves and a lane for each of its properties. */
final class AnimationBuilder {
    /** The lanes of one animation, by node. */
    private record Draft(FrameRange range, Map<String, List<LaneWriter>> lanes) {}

    private final TreeBuilder.Tree tree;
    private final StudioNotes notes;
    private final ImportLimits budget;
    private final StepLanes steps;
    private final List<Draft> drafts = new ArrayList<>();

    AnimationBuilder(TreeBuilder.Tree tree, StudioNotes notes, ImportLimits budget) {
        this.tree = tree;
        this.notes = notes;
        this.budget = budget;
        steps = new StepLanes(budget);
    }

    List<AnimationSpec> build() {
        FileInstance top = tree.instance();
        List<List<TimelineSegment>> passages = new ArrayList<>();
        for (FrameRange range : AnimationRanges.of(top.file(), notes)) {
            drafts.add(new Draft(range, new LinkedHashMap<>()));
            passages.add(List.of(
                    new TimelineSegment(0, seconds(range), range.first(), range.last(), top.rate(), true, true)));
        }
        write(top, passages);
        return drafts.stream().map(this::finish).toList();
    }

    private double seconds(FrameRange range) {
        double seconds = (range.last() - range.first()) / tree.instance().rate();
        if (seconds > ImportLimits.MAX_SECONDS) {
            throw range.source().refusal("too-long", CAUSES.error("studio.too-long", ImportLimits.MAX_SECONDS));
        }
        return seconds;
    }

    /** {@code passages} says, for each animation, when this file's timeline runs. */
    private void write(FileInstance instance, List<List<TimelineSegment>> passages) {
        for (FileInstance.Member member : instance.members()) {
            member.keys().tweened().forEach((property, keys) -> writeTweens(member, property, keys, passages));
            writeSteps(member, passages);
            FileInstance inner = member.nested();
            if (inner != null) {
                NestedPlay play = new NestedPlay(member, inner, instance.file().duration(), notes, budget);
                play.noteIfIdle();
                write(inner, passages.stream().map(play::passages).toList());
            }
        }
    }

    private void writeTweens(
            FileInstance.Member member,
            TweenedProperty property,
            List<StudioKey<PropertyValue>> stated,
            List<List<TimelineSegment>> passages) {
        List<StudioKey<PropertyValue>> keys = property != TweenedProperty.SCALE
                ? stated
                : stated.stream()
                        .map(key -> new StudioKey<>(
                                key.frame(),
                                PropertyValue.ofFloats(
                                        RestPose.mirrored(key.value().floats(), member.mirror())),
                                key.source()))
                        .toList();
        PropertyValue own = property.of(member.node());
        if (keys.stream().anyMatch(key -> !TweenedProperty.areNear(key.value(), own))) {
            Consumer<StudioKey<?>> onCutCurve =
                    key -> notes.add(member.node().id(), key.source(), "cut-curve", key.frame());
            addLanes(
                    member,
                    passages,
                    (played, lane) ->
                            played.forEach(new TweenLane(property, keys, own, lane, budget, onCutCurve)::play));
        }
    }

    private void writeSteps(FileInstance.Member member, List<List<TimelineSegment>> passages) {
        NodeKeys keys = member.keys();
        boolean visible = member.node().get(NodeFields.VISIBLE);
        String image = member.node().get(NodeFields.IMAGE);
        if (member.pictures().stream().anyMatch(key -> !key.value().equals(image))) {
            addLanes(member, passages, (played, lane) -> steps.pictures(member.pictures(), image, played, lane));
        }
        if (keys.visibility().stream().anyMatch(key -> key.value() != visible)) {
            addLanes(member, passages, (played, lane) -> steps.visibility(keys.visibility(), visible, played, lane));
        }
        // Last, since the engine can fire an event twice if another lane is paired with it first.
        if (keys.events().stream().anyMatch(key -> !key.value().isEmpty())) {
            addLanes(member, passages, (played, lane) -> steps.events(keys.events(), played, lane));
        }
    }

    /** A property that any animation changes gets a lane in all of them, so that each undoes what another has left. */
    private void addLanes(
            FileInstance.Member member,
            List<List<TimelineSegment>> passages,
            BiConsumer<List<TimelineSegment>, LaneWriter> writing) {
        List<LaneWriter> lanes = new ArrayList<>();
        for (List<TimelineSegment> played : passages) {
            budget.spend(ImportLimits.Item.KEYS, played.size());
            LaneWriter lane = new LaneWriter(budget);
            writing.accept(played, lane);
            lanes.add(lane);
        }
        if (lanes.stream().anyMatch(LaneWriter::leavesRest)) {
            for (int i = 0; i < lanes.size(); i++) {
                if (!lanes.get(i).isEmpty()) {
                    lanesOf(drafts.get(i), member.node().id()).add(lanes.get(i));
                }
            }
        }
    }

    private static List<LaneWriter> lanesOf(Draft draft, String node) {
        return draft.lanes().computeIfAbsent(node, id -> new ArrayList<>());
    }

    /** The longest lane gets a hold up to the range's end, so that the animation lasts and loops as the range does. */
    private AnimationSpec finish(Draft draft) {
        double seconds = seconds(draft.range());
        if (draft.lanes().isEmpty() && seconds > 2 * LaneWriter.LEAST_HOLD) {
            lanesOf(draft, tree.root().id()).add(new LaneWriter(budget));
        }
        draft.lanes().values().stream()
                .flatMap(List::stream)
                .max(Comparator.comparingDouble(LaneWriter::end))
                .ifPresent(longest -> longest.holdUntil(seconds));
        List<Track> tracks = new ArrayList<>();
        draft.lanes().forEach((node, lanes) -> {
            List<ActionSpec> actions = lanes.stream().map(LaneWriter::action).toList();
            tracks.add(Track.of(
                    node,
                    actions.size() == 1
                            ? actions.get(0)
                            : ActionSpec.of(Catalog.SPAWN).with(Fields.ACTIONS, actions)));
        });
        return AnimationSpec.of(budget.counted(draft.range().name()), tracks);
    }
}
