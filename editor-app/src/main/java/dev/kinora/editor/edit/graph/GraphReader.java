package dev.kinora.editor.edit.graph;

import dev.kinora.editor.edit.keying.BlockEnds;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.StageSpan;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the graphs of nodes from the stored frames. It reads only a range of frames, and at most so many of those. */
public final class GraphReader {
    private static final int MAX_SAMPLES = 2400;

    private final Timeline timeline;
    private final AnimationFrames played;
    private final int first;
    private final int last;
    private final Work work;
    private final Set<Long> playedTracks;

    public GraphReader(Timeline timeline, AnimationFrames frames, int first, int last, Work work) {
        this.timeline = timeline;
        this.played = frames.within(work);
        this.first = first;
        this.last = last;
        this.work = work;
        playedTracks = frames.animation().tracks().stream().map(Track::id).collect(Collectors.toSet());
    }

    /** A graph for each property of a node that a block changes, unless it is stepped or the block is muted. */
    public List<PropertyGraph> read(String node) {
        int index = timeline.document().nodes().indexOf(node);
        List<Item> items = timeline.items().stream()
                .filter(item -> item.node().equals(node)
                        && playedTracks.contains(item.track().id()))
                .sorted(Comparator.comparingDouble(Item::start).thenComparing(item -> item.kind() != Item.Kind.MARKER))
                .toList();
        work.spend(items.size());
        List<PropertyGraph> graphs = new ArrayList<>();
        for (Property property : Property.values()) {
            List<Item> writers =
                    items.stream().filter(item -> writes(item, property)).toList();
            if (index >= 0 && !property.isStepped() && !writers.isEmpty()) {
                IntFunction<PropertyValue> values = played.values(index, property);
                PropertyValue start = PropertyValue.of(played.start().get(index, property.field()));
                List<GraphSegment> segments = segments(property, writers, start, values);
                List<Integer> frames = framesToRead(segments);
                work.spend(frames.size());
                graphs.add(new PropertyGraph(
                        node,
                        property,
                        frames,
                        frames.stream().map(values::apply).toList(),
                        segments));
            }
        }
        return graphs;
    }

    /** Whether a block changes a property, itself or through the motion that it plays. */
    public static boolean writes(Item item, Property property) {
        ActionSpec core = item.core();
        return core.is(Catalog.MOTION) ? core.played().anyMatch(each -> each.writes(property)) : core.writes(property);
    }

    /** Frames at even steps, and those of the keys, so that a long range keeps its peaks. */
    private List<Integer> framesToRead(List<GraphSegment> segments) {
        int step = (last - first) / MAX_SAMPLES + 1;
        IntStream even = IntStream.iterate(first - first % step, frame -> frame < last + step, frame -> frame + step);
        IntStream keys = segments.stream()
                .mapToInt(segment -> frameOf(segment.end()))
                .filter(frame -> frame >= first && frame <= last)
                .limit(MAX_SAMPLES);
        return IntStream.concat(even, keys).sorted().distinct().boxed().toList();
    }

    private int frameOf(double time) {
        return Math.min(Times.frameReaching(time, timeline.fps()), AnimationFrames.MAX_FRAME);
    }

    private List<GraphSegment> segments(
            Property property, List<Item> writers, PropertyValue start, IntFunction<PropertyValue> values) {
        List<GraphSegment> segments = new ArrayList<>();
        Set<Long> warpedGroups = new HashSet<>();
        PropertyValue reached = start;
        for (Item item : writers) {
            Optional<Container> warped = outermostWarped(item.container());
            if (warped.isPresent() && !warpedGroups.add(warped.get().id())) {
                continue;
            }
            Optional<GraphSegment.Lock> lock = lockOf(item, warped);
            StageSpan span = warped.map(Container::span).orElse(item.span());
            double end = lock.isPresent() ? (span.pass() > 0 ? span.end() : span.reach()) : span.passEnd();
            boolean inRange = frameOf(end) >= first && frameOf(span.start()) <= last;
            PropertyValue from = startOf(item.core(), reached);
            if (inRange && item.kind() != Item.Kind.MARKER) {
                // What plays beside this animation may still move the node on frame 0.
                from = segments.isEmpty() && span.start() == 0
                        ? unlessFar(from, values.apply(0), 0, property)
                        : asPlayed(from, frameOf(span.start()), property, values);
            }
            reached = lock.isPresent() ? from : from.after(item.core());
            if (inRange && Double.isFinite(end)) {
                reached = lock.isPresent()
                        ? tidy(values.apply(frameOf(end)))
                        : asPlayed(reached, frameOf(end), property, values);
            }
            segments.add(new GraphSegment(item, span.start(), end, from, reached, lock));
        }
        return List.copyOf(segments);
    }

    private static PropertyValue startOf(ActionSpec block, PropertyValue reached) {
        if (block.has(Fields.FROM)) {
            return PropertyValue.of(block.get(Fields.FROM));
        }
        return block.is(Trait.SHORT_WAY) ? reached.wound() : reached;
    }

    /**
     * Most keys lie between two frames, so what the blocks state is more exact than any frame. The frame's value is used
     * instead if the two are more than a frame's change apart, as happens after a loop or where blocks overlap.
     */
    private PropertyValue asPlayed(
            PropertyValue stated, int frame, Property property, IntFunction<PropertyValue> values) {
        work.spend(3);
        PropertyValue before = values.apply(frame - 1);
        PropertyValue on = values.apply(frame);
        PropertyValue after = values.apply(frame + 1);
        double travel = Math.max(on.minus(before).largest(), after.minus(on).largest());
        return unlessFar(stated, on, travel, property);
    }

    private static PropertyValue unlessFar(PropertyValue stated, PropertyValue played, double room, Property property) {
        double tolerance = property.isBytes() ? 1 : 0.01;
        return stated.minus(played).largest() <= room + tolerance ? stated : tidy(played);
    }

    private static PropertyValue tidy(PropertyValue played) {
        return played.map(part -> Double.isFinite(part) ? part : 0).roundedScale();
    }

    private static Optional<Container> outermostWarped(Container container) {
        return Optional.of(container)
                .filter(Container::isWarped)
                .map(warped -> warped.group()
                        .flatMap(group -> outermostWarped(group.container()))
                        .orElse(warped));
    }

    private static Optional<GraphSegment.Lock> lockOf(Item item, Optional<Container> warped) {
        List<ActionSpec> eased =
                item.wrapped().inner(wrapper -> !wrapper.is(Catalog.EASE)).wrappers();
        if (item.wrapped().has(Catalog.REVERSE_TIME) || item.container().isUnder(Catalog.REVERSE_TIME)) {
            return Optional.of(GraphSegment.Lock.REVERSED);
        } else if (item.core().is(Catalog.MOTION)) {
            return Optional.of(GraphSegment.Lock.INSTANCE);
        } else if (warped.isPresent() || eased.stream().anyMatch(wrapper -> wrapper.is(Catalog.REPEAT))) {
            return Optional.of(GraphSegment.Lock.EASED_GROUP);
        } else if (item.core().has(Fields.POINTS)) {
            return Optional.of(GraphSegment.Lock.SPLINE);
        }
        return BlockEnds.hasEnd(item) && eased.stream().allMatch(ActionSpec::isComplete)
                ? Optional.empty()
                : Optional.of(GraphSegment.Lock.NO_END);
    }
}
