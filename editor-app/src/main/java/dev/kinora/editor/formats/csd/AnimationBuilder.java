package dev.kinora.editor.formats.csd;

import dev.kinora.editor.files.Causes;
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
    private record Draft(Range range, Map<String, List<LaneWriter>> lanes) {}

    private final TreeBuilder.Tree tree;
    private final Notes notes;
    private final Budget budget;
    private final StepLanes steps;
    private final List<Draft> drafts = new ArrayList<>();

    AnimationBuilder(TreeBuilder.Tree tree, Notes notes, Budget budget) {
        this.tree = tree;
        this.notes = notes;
        this.budget = budget;
        steps = new StepLanes(budget);
    }

    List<AnimationSpec> build() {
        Instance top = tree.instance();
        List<List<Passage>> passages = new ArrayList<>();
        for (Range range : Ranges.of(top.file(), notes)) {
            drafts.add(new Draft(range, new LinkedHashMap<>()));
            passages.add(List.of(new Passage(0, seconds(range), range.first(), range.last(), top.rate(), true, true)));
        }
        write(top, passages);
        return drafts.stream().map(this::finish).toList();
    }

    private double seconds(Range range) {
        double seconds = (range.last() - range.first()) / tree.instance().rate();
        if (seconds > Budget.MAX_SECONDS) {
            throw range.source().refusal("too-long", Causes.of("studio.too-long", Budget.MAX_SECONDS));
        }
        return seconds;
    }

    /** {@code passages} says, for each animation, when this file's timeline runs. */
    private void write(Instance instance, List<List<Passage>> passages) {
        for (Instance.Member member : instance.members()) {
            member.keys().tweened().forEach((property, keys) -> writeTweens(member, property, keys, passages));
            writeSteps(member, passages);
            Instance inner = member.nested();
            if (inner != null) {
                NestedPlay play = new NestedPlay(member, inner, instance.file().duration(), notes, budget);
                play.noteIfIdle();
                write(inner, passages.stream().map(play::passages).toList());
            }
        }
    }

    private void writeTweens(
            Instance.Member member, Tweened property, List<Key<PropertyValue>> stated, List<List<Passage>> passages) {
        List<Key<PropertyValue>> keys = property != Tweened.SCALE
                ? stated
                : stated.stream()
                        .map(key -> new Key<>(
                                key.frame(),
                                PropertyValue.ofFloats(
                                        RestPose.mirrored(key.value().floats(), member.mirror())),
                                key.source()))
                        .toList();
        PropertyValue own = property.of(member.node());
        if (keys.stream().anyMatch(key -> !Tweened.areNear(key.value(), own))) {
            Consumer<Key<?>> onCutCurve = key -> notes.add(member.node().id(), key.source(), "cut-curve", key.frame());
            addLanes(
                    member,
                    passages,
                    (played, lane) ->
                            played.forEach(new TweenLane(property, keys, own, lane, budget, onCutCurve)::play));
        }
    }

    private void writeSteps(Instance.Member member, List<List<Passage>> passages) {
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
            Instance.Member member, List<List<Passage>> passages, BiConsumer<List<Passage>, LaneWriter> writing) {
        List<LaneWriter> lanes = new ArrayList<>();
        for (List<Passage> played : passages) {
            budget.spend(Budget.Item.KEYS, played.size());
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
