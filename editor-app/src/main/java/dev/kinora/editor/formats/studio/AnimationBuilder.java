package dev.kinora.editor.formats.studio;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.formats.studio.source.FrameRange;
import dev.kinora.editor.formats.studio.source.ImportLimits;
import dev.kinora.editor.formats.studio.source.NodeKeys;
import dev.kinora.editor.formats.studio.source.StudioKey;
import dev.kinora.editor.formats.studio.source.StudioNotes;
import dev.kinora.editor.formats.studio.source.TweenedProperty;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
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
    private record RangeLanes(FrameRange range, Map<String, List<LaneWriter>> lanes) {}

    private final TreeBuilder.Tree tree;
    private final StudioNotes notes;
    private final ImportLimits limits;
    private final StepLanes steps;
    private final List<RangeLanes> animations = new ArrayList<>();

    AnimationBuilder(TreeBuilder.Tree tree, StudioNotes notes, ImportLimits limits) {
        this.tree = tree;
        this.notes = notes;
        this.limits = limits;
        steps = new StepLanes(limits);
    }

    List<AnimationSpec> build() {
        FileInstance top = tree.instance();
        List<List<TimelineSegment>> segments = new ArrayList<>();
        for (FrameRange range : AnimationRanges.of(top.file, notes)) {
            animations.add(new RangeLanes(range, new LinkedHashMap<>()));
            segments.add(
                    List.of(new TimelineSegment(0, seconds(range), range.first(), range.last(), top.rate, true, true)));
        }
        write(top, segments);
        return animations.stream().map(this::finish).toList();
    }

    private double seconds(FrameRange range) {
        double seconds = (range.last() - range.first()) / tree.instance().rate;
        if (seconds > ImportLimits.MAX_SECONDS) {
            throw range.source().refusal("too-long", CAUSES.error("studio.too-long", ImportLimits.MAX_SECONDS));
        }
        return seconds;
    }

    /** {@code segments} says, for each animation, when this file's timeline runs. */
    private void write(FileInstance instance, List<List<TimelineSegment>> segments) {
        for (FileInstance.Member member : instance.members) {
            member.keys().tweened.forEach((property, keys) -> writeTweens(member, property, keys, segments));
            writeSteps(member, segments);
            FileInstance inner = member.nested();
            if (inner != null) {
                NestedPlayback playback = new NestedPlayback(member, inner, instance.file.duration(), notes, limits);
                playback.noteIfIdle();
                write(inner, segments.stream().map(playback::segments).toList());
            }
        }
    }

    private void writeTweens(
            FileInstance.Member member,
            TweenedProperty property,
            List<StudioKey<PropertyValue>> stated,
            List<List<TimelineSegment>> segments) {
        List<StudioKey<PropertyValue>> keys = stated.stream()
                .map(key -> new StudioKey<>(key.frame(), property.mirrored(key.value(), member.mirror()), key.source()))
                .toList();
        PropertyValue own = property.of(member.node());
        if (keys.stream().anyMatch(key -> !TweenedProperty.areNear(key.value(), own))) {
            Consumer<StudioKey<?>> onCutCurve =
                    key -> notes.add(member.node().id(), key.source(), "cut-curve", key.frame());
            addLanes(
                    member,
                    segments,
                    (played, lane) ->
                            played.forEach(new TweenLane(property, keys, own, lane, limits, onCutCurve)::write));
        }
    }

    private void writeSteps(FileInstance.Member member, List<List<TimelineSegment>> segments) {
        NodeKeys keys = member.keys();
        boolean visible = member.node().get(NodeFields.VISIBLE);
        String image = member.node().get(NodeFields.IMAGE);
        if (member.pictures().stream().anyMatch(key -> !key.value().equals(image))) {
            addLanes(member, segments, (played, lane) -> steps.pictures(member.pictures(), image, played, lane));
        }
        if (keys.visibility.stream().anyMatch(key -> key.value() != visible)) {
            addLanes(member, segments, (played, lane) -> steps.visibility(keys.visibility, visible, played, lane));
        }
        int z = member.node().get(NodeFields.Z);
        if (keys.zOrders.stream().anyMatch(key -> key.value() != z)) {
            addLanes(member, segments, (played, lane) -> steps.order(keys.zOrders, z, played, lane));
        }
        // Last, since the engine can fire an event twice if another lane is paired with it first.
        if (keys.events.stream().anyMatch(key -> !key.value().isEmpty())) {
            addLanes(member, segments, (played, lane) -> steps.events(keys.events, played, lane));
        }
    }

    /**
     * A property that any animation changes gets a lane in all of them, so that each resets what another left behind.
     */
    private void addLanes(
            FileInstance.Member member,
            List<List<TimelineSegment>> segments,
            BiConsumer<List<TimelineSegment>, LaneWriter> writing) {
        List<LaneWriter> lanes = new ArrayList<>();
        for (List<TimelineSegment> played : segments) {
            limits.spend(ImportLimits.Item.KEYS, played.size());
            LaneWriter lane = new LaneWriter(limits);
            writing.accept(played, lane);
            lanes.add(lane);
        }
        if (lanes.stream().anyMatch(LaneWriter::changesValue)) {
            for (int i = 0; i < lanes.size(); i++) {
                if (!lanes.get(i).isEmpty()) {
                    lanesOf(animations.get(i), member.node().id()).add(lanes.get(i));
                }
            }
        }
    }

    private static List<LaneWriter> lanesOf(RangeLanes rangeLanes, String node) {
        return rangeLanes.lanes().computeIfAbsent(node, id -> new ArrayList<>());
    }

    /** The longest lane gets a hold up to the range's end, so that the animation lasts and loops as the range does. */
    private AnimationSpec finish(RangeLanes rangeLanes) {
        double seconds = seconds(rangeLanes.range());
        if (rangeLanes.lanes().isEmpty() && seconds > 2 * LaneWriter.MIN_HOLD) {
            lanesOf(rangeLanes, tree.root().id()).add(new LaneWriter(limits));
        }
        rangeLanes.lanes().values().stream()
                .flatMap(List::stream)
                .max(Comparator.comparingDouble(LaneWriter::end))
                .ifPresent(longest -> longest.holdUntil(seconds));
        List<Track> tracks = new ArrayList<>();
        rangeLanes.lanes().forEach((node, lanes) -> {
            List<ActionSpec> actions = lanes.stream().map(LaneWriter::action).toList();
            tracks.add(Track.of(node, ActionSpec.together(actions)));
        });
        return AnimationSpec.of(limits.counted(rangeLanes.range().name()), tracks);
    }
}
