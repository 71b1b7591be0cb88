package dev.kinora.editor.playback;

import dev.kinora.editor.playback.chain.Schedule;
import dev.kinora.editor.playback.emitters.EmitterSpan;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One animation of one version of a document, at any frame and in any order. A frame is what a single action manager
 * reaches by playing the whole scene from rest, bit for bit. A document with errors plays as far as it can.
 *
 * <p>Previewed in a chain, an animation keeps its own frame numbers and its own length.
 */
public final class AnimationFrames {
    /** The frame before the first: the nodes as the document states them. */
    public static final int REST = -1;

    /** The last frame that can be reached: over four and a half hours at 60 fps. */
    public static final int MAX_FRAME = 1_000_000;

    /** How long an endless animation counts as being. Later frames can still be asked for. */
    public static final int ENDLESS_SECONDS = 10;

    private final ScheduleFrames played;
    private final AnimationSpec animation;

    /** In a chain, the animation without it. Frames then count from the last play of the schedule. */
    private final @Nullable ScheduleFrames alone;

    private final Work work;

    AnimationFrames(
            FrameCache cache,
            Document document,
            AnimationSpec animation,
            Function<Work, Schedule> planner,
            boolean chained) {
        this(
                new ScheduleFrames(cache, document, planner),
                animation,
                chained ? new ScheduleFrames(cache.alone(), document, job -> Schedule.of(animation)) : null,
                Work.unlimited());
    }

    private AnimationFrames(ScheduleFrames played, AnimationSpec animation, @Nullable ScheduleFrames alone, Work work) {
        this.played = played;
        this.animation = animation;
        this.alone = alone;
        this.work = work;
    }

    /** The same frames, for a job that may be stopped. What has been played by then is kept. */
    public AnimationFrames within(Work job) {
        return new AnimationFrames(played, animation, alone, job);
    }

    /** The same frames in a store of their own, for a job that goes on while later edits are played. */
    public AnimationFrames apart() {
        return new AnimationFrames(played.apart(), animation, alone, work);
    }

    public Document document() {
        return played.document();
    }

    public AnimationSpec animation() {
        return animation;
    }

    /** The frame of the schedule that counts as frame 0. */
    private int origin() {
        return alone == null ? 0 : played.lastStart(work);
    }

    /** The frames that say how long the animation is. */
    private ScheduleFrames own() {
        return alone == null ? played : alone;
    }

    /** The nodes just before frame 0: at Rest, or as the chain has left them. */
    public Pose start() {
        return played.poseWithoutParticles(origin() - 1, work);
    }

    public Pose rest() {
        return played.rest(work);
    }

    /** The state after a frame's tick. Any frame below 0 is {@link #rest()}, and any past the limit is the limit's. */
    public Pose pose(int frame) {
        return frame < 0
                ? rest()
                : played.pose(origin() + Math.min(frame, MAX_FRAME), work).countedFrom(origin());
    }

    /** Like {@link #pose}, for those who need only the nodes. */
    public Pose poseWithoutParticles(int frame) {
        return frame < 0
                ? played.poseWithoutParticles(frame, work)
                : played.poseWithoutParticles(origin() + Math.min(frame, MAX_FRAME), work)
                        .countedFrom(origin());
    }

    /** What to show until a frame has been played: the nodes as an earlier pose has them, and new ones at rest. */
    public Pose standIn(int frame, Pose earlier) {
        NodeTree nodes = document().nodes();
        IntUnaryOperator source =
                node -> earlier.nodes().indexOf(nodes.get(node).id());
        return new TrialPose(rest()).borrowing(nodes, frame, earlier, source);
    }

    /** What fires from one frame to another, inclusive: by frame, then by node, then in the order of firing. In a chain, frames before 0 count too. */
    public List<FiredEvent> events(int from, int to) {
        int origin = origin();
        return played.events(origin + Math.min(from, MAX_FRAME + 1), origin + Math.min(to, MAX_FRAME), work).stream()
                .map(event -> event.countedFrom(origin))
                .toList();
    }

    /** A node's position in its parent's space at each frame from one to another, inclusive. It plays only that node's group. */
    public List<Vec2> positions(int node, int from, int to) {
        int origin = origin();
        Vec2 resting = rest().position(node);
        IntFunction<int[]> rows = played.rowsOf(node, work).orElse(null);
        return IntStream.rangeClosed(from, Math.min(to, MAX_FRAME))
                .mapToObj(frame ->
                        rows == null || frame < 0 ? resting : PoseLayout.positionIn(rows.apply(origin + frame)))
                .toList();
    }

    /** A node's values by frame, for a property that is not stepped. It plays only that node's group. */
    public IntFunction<PropertyValue> values(int node, Property property) {
        PropertyValue resting = PropertyValue.of(rest().get(node, property.field()));
        NodeSpec spec = document().nodes().get(node);
        int origin = origin();
        IntFunction<int[]> rows = played.rowsOf(node, work).orElse(null);
        return frame ->
                rows == null ? resting : PoseLayout.valueIn(rows.apply(origin + Math.max(0, frame)), property, spec);
    }

    /** When an emitter emits and when its particles have faded, for each time that it starts up to a frame. Any other node has no spans. */
    public List<EmitterSpan> emitterSpans(int node, int lastFrame) {
        return own().emitterSpans(node, lastFrame, work);
    }

    /** Whether an action runs, or an effect emits, for ever. One that is stopped, or whose node is removed, does not. */
    public boolean isEndless() {
        return own().isEndless(work);
    }

    /**
     * The frame on which nothing is left running and no particle is alive, but at most {@link #MAX_FRAME}; for an endless animation, the frame at
     * {@link #ENDLESS_SECONDS} after the last start. Actions that wait for good on a node removed without cleanup do not count.
     */
    public int lastFrame() {
        return own().lastFrame(work);
    }

    /** The frame after which no action is left to step, whatever particles do, or nothing if that never comes. */
    public OptionalInt actionsEnd() {
        return own().actionsEnd(work);
    }

    /** Like {@link #actionsEnd()}, but counting the other animations of a chain too. */
    public OptionalInt chainEnd() {
        return played.actionsEnd(work).stream().map(end -> end - origin()).findFirst();
    }

    /** The earliest refused tick among the frames played so far. For a finite animation, {@link #lastFrame()} plays them all. */
    public Optional<Runaway> runaway() {
        return played.runaway(work);
    }
}
