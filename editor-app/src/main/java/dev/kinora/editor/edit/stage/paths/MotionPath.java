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

/**
 * The way that a node goes, in the space of its parent.
 *
 * @param node the node's index in the document's tree
 * @param dots where the real run has it on each frame from 0
 * @param legs the blocks that move it, in order of time
 */
public record MotionPath(int node, List<Vec2> dots, List<PathSegment> legs, float fps) {
    /** A path ends here at the latest, since each drag of a handle plays all of it again. */
    public static final int MAX_FRAME = 6000;

    /** The path of a node that something moves. What loops for ever shows one pass. */
    public static Optional<MotionPath> of(Timeline timeline, AnimationFrames recording, String id) {
        Set<Long> heard = recording.animation().tracks().stream().map(Track::id).collect(Collectors.toSet());
        List<Item> writers = timeline.writers(id, Property.POSITION).stream()
                .filter(item -> heard.contains(item.track().id()))
                .toList();
        if (writers.isEmpty()) {
            return Optional.empty();
        }
        int last = writers.stream()
                .mapToInt(item -> item.core().is(Catalog.FOLLOW)
                        ? recording.lastFrame()
                        : Times.frameReaching(endOfAllPasses(item), timeline.fps()))
                .max()
                .orElseThrow();
        int node = recording.document().nodes().indexOf(id);
        // Ticks add up as floats, so a block can end a frame late.
        List<Vec2> dots = recording.positions(node, 0, Math.min(last, MAX_FRAME - 1) + 1);
        List<PathSegment> legs = new ArrayList<>();
        MotionPath path = new MotionPath(node, dots, Collections.unmodifiableList(legs), timeline.fps());
        Vec2 rest = recording.rest().position(node);
        for (Item item : writers) {
            if (PathSegment.hasPoints(item) && path.frameAt(item.start()) < MAX_FRAME) {
                Vec2 expected =
                        legs.isEmpty() ? rest : legs.get(legs.size() - 1).finish();
                Vec2 start = path.startOf(item, expected, rest);
                if (PlaneGeometry.isFinite(start)) {
                    legs.add(new PathSegment(item, start));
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
     * Most blocks start between two frames, where the block before left the node. The run overrules that place if it is not
     * within a frame's travel, as after moves that overlap. The items of an eased group have no frame to check against.
     */
    private Vec2 startOf(Item item, Vec2 expected, Vec2 rest) {
        int frame = frameAt(item.start());
        Vec2 seen = dot(frame);
        double travel = Math.max(
                PlaneGeometry.distance(seen, frame == 0 ? rest : dot(frame - 1)),
                PlaneGeometry.distance(seen, dot(frame + 1)));
        boolean agrees = PlaneGeometry.distance(expected, seen) <= travel || PathSegment.touch(expected, seen);
        return agrees || item.container().isWarped() ? expected : seen;
    }

    private int frameAt(double seconds) {
        return Times.nearestFrame(seconds, fps);
    }

    private Vec2 dot(int frame) {
        return dots.get(Math.min(frame, dots.size() - 1));
    }

    /** The dots of a leg's first pass. */
    public List<Vec2> dotsOf(PathSegment leg) {
        int last =
                Math.min(dots.size() - 1, Times.frameReaching(leg.item().span().passEnd(), fps));
        return dots.subList(Math.min(frameAt(leg.item().start()), last), last + 1);
    }

    public List<PathHandle> handles() {
        return legs.stream().flatMap(leg -> PathHandle.of(leg).stream()).toList();
    }

    /** The leg that starts where and when this one has finished. */
    Optional<PathSegment> after(PathSegment leg) {
        return legs.stream().skip(legs.indexOf(leg) + 1L).findFirst().filter(next -> joins(leg, next));
    }

    Optional<PathSegment> before(PathSegment leg) {
        int index = legs.indexOf(leg);
        return index > 0 && joins(legs.get(index - 1), leg) ? Optional.of(legs.get(index - 1)) : Optional.empty();
    }

    private static boolean joins(PathSegment first, PathSegment second) {
        return !Times.before(second.item().start(), first.item().end())
                && PathSegment.touch(first.end(), second.start());
    }

    /** Takes the path to the stage, as the node's parent lies in a pose, also after the node has been removed. */
    public Matrix space(Pose pose) {
        int parent = pose.nodes().parentOf(node);
        return parent == NodeTree.NONE ? Matrix.IDENTITY : pose.world(parent);
    }
}
