package dev.kinora.editor.edit.stage.paths;

import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The path that a node follows, in the space of its parent.
 *
 * @param node the node's index in the document's tree
 * @param dots its simulated position on each frame from 0
 * @param segments the blocks that move it, in order of time
 */
public record MotionPath(int node, List<Vec2> dots, List<PathSegment> segments, float fps) {
    /** A path ends here at the latest, since each drag of a handle plays all of it again. */
    public static final int MAX_FRAME = 6000;

    /** The path of a node, if any block moves it. An endless loop shows one pass. */
    public static Optional<MotionPath> of(Timeline timeline, AnimationFrames frames, String id) {
        Set<Long> playedTracks =
                frames.animation().tracks().stream().map(Track::id).collect(Collectors.toSet());
        List<Item> writers = Stream.concat(
                        timeline.writers(id, Property.POSITION).stream(),
                        timeline.instancesWriting(id, Property.POSITION).stream())
                .filter(item -> playedTracks.contains(item.track().id()))
                .toList();
        if (writers.isEmpty()) {
            return Optional.empty();
        }
        int last = writers.stream()
                .mapToInt(item -> item.core().is(Catalog.FOLLOW)
                        ? frames.lastFrame()
                        : Times.frameReaching(endOfAllPasses(item), timeline.fps()))
                .max()
                .orElseThrow();
        int node = frames.document().nodes().indexOf(id);
        // Ticks add up as floats, so a block can end a frame late.
        List<Vec2> dots = frames.positions(node, 0, Math.min(last, MAX_FRAME - 1) + 1);
        List<PathSegment> segments = new ArrayList<>();
        MotionPath path = new MotionPath(node, dots, Collections.unmodifiableList(segments), timeline.fps());
        Vec2 rest = frames.start().position(node);
        for (Item item : writers) {
            if (PathSegment.hasPoints(item) && path.frameAt(item.start()) < MAX_FRAME) {
                Vec2 expected = segments.isEmpty()
                        ? rest
                        : segments.get(segments.size() - 1).endAfterRepeats();
                Vec2 start = path.startOf(item, expected, rest);
                if (PlaneGeometry.isFinite(start)) {
                    segments.add(new PathSegment(item, start));
                }
            }
        }
        return Optional.of(path);
    }

    private static double endOfAllPasses(Item item) {
        Container container = item.container();
        double outer = container
                .group()
                .map(MotionPath::endOfAllPasses)
                .orElse(container.span().end());
        return container.isRepeated() || container.isWarped() ? Math.max(outer, item.end()) : item.end();
    }

    /**
     * Where a block starts. Most start between two frames, so the end of the block before is more exact than any dot.
     * The dot is used instead if the two are more than one frame's movement apart, as happens after overlapping moves.
     * In an eased group the block's start frame is unknown, so there is no dot to compare with.
     */
    private Vec2 startOf(Item item, Vec2 expected, Vec2 rest) {
        int frame = frameAt(item.start());
        Vec2 simulated = dot(frame);
        double travel = Math.max(
                PlaneGeometry.distance(simulated, frame == 0 ? rest : dot(frame - 1)),
                PlaneGeometry.distance(simulated, dot(frame + 1)));
        boolean agrees =
                PlaneGeometry.distance(expected, simulated) <= travel || PathSegment.coincide(expected, simulated);
        return agrees || item.container().isWarped() ? expected : simulated;
    }

    private int frameAt(double seconds) {
        return Times.nearestFrame(seconds, fps);
    }

    private Vec2 dot(int frame) {
        return dots.get(Math.min(frame, dots.size() - 1));
    }

    /** The dots of a segment's first pass. */
    public List<Vec2> dotsOf(PathSegment segment) {
        int last = Math.min(
                dots.size() - 1, Times.frameReaching(segment.item().span().passEnd(), fps));
        return dots.subList(Math.min(frameAt(segment.item().start()), last), last + 1);
    }

    public List<PathHandle> handles() {
        return segments.stream()
                .flatMap(segment -> PathHandle.of(segment).stream())
                .toList();
    }

    /** The next segment, if it starts where this one ends and does not overlap it in time. */
    Optional<PathSegment> after(PathSegment segment) {
        int next = segments.indexOf(segment) + 1;
        return segments.stream().skip(next).findFirst().filter(other -> joins(segment, other));
    }

    Optional<PathSegment> before(PathSegment segment) {
        int index = segments.indexOf(segment);
        return index > 0 && joins(segments.get(index - 1), segment)
                ? Optional.of(segments.get(index - 1))
                : Optional.empty();
    }

    private static boolean joins(PathSegment first, PathSegment second) {
        return !Times.before(second.item().start(), first.item().end())
                && PathSegment.coincide(first.end(), second.start());
    }

    /** Maps the path to the stage by the parent's transform in a pose, even if the node has been removed. */
    public Matrix space(Pose pose) {
        int parent = pose.nodes().parentOf(node);
        return parent == NodeTree.NONE ? Matrix.IDENTITY : pose.world(parent);
    }
}
