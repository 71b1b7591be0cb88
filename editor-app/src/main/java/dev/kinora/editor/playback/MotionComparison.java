package dev.kinora.editor.playback;

import dev.kinora.editor.playback.EditProbe.MotionChange;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.Counts;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Compares an edited animation with the original, frame by frame. They are alike within 0.01 on numbers and 1 on opacity and
 * colour, with the same events on the same frames in the same order.
 *
 * <p>The engine's floats get coarser as time goes on, and one block more in a sequence rounds the time of all the others
 * anew. So a value may also be off by what it covers in that rounding, which is nothing to speak of in a short animation.
 */
final class MotionComparison {
    private static final double NUMBER_TOLERANCE = 0.01;
    private static final int BYTE_TOLERANCE = 1;

    /** What a pose holds as numbers: first the floats, then the bytes. */
    private static final int FLOATS = 11;

    /** The place of the width among the numbers. The height follows. */
    private static final int WIDTH = 8;

    private static final List<BiFunction<Pose, Integer, Object>> STATES = List.of(
            Pose::isVisible, Pose::isFlippedX, Pose::isFlippedY, Pose::isAttached, Pose::image, Pose::z, Pose::cues);

    private final NodeTree nodes;
    private final float tick;
    private final int roundings;
    private final boolean mayBeAFrameOff;
    private final BitSet offInLastFrame = new BitSet();
    private final List<Deque<FiredEvent>> unmatchedOriginals;
    private final List<Deque<FiredEvent>> unmatchedEdited;

    /**
     * @param roundings how often the time is rounded on its way to a block
     * @param mayBeAFrameOff whether an event or a jump may show a frame early or late. Among hundreds of blocks, some lie
     *     so near to a frame that any rounding takes them across it
     */
    MotionComparison(NodeTree nodes, float tick, int roundings, boolean mayBeAFrameOff) {
        this.nodes = nodes;
        this.tick = tick;
        this.roundings = roundings;
        this.mayBeAFrameOff = mayBeAFrameOff;
        unmatchedOriginals = queueForEach(nodes);
        unmatchedEdited = queueForEach(nodes);
    }

    private static List<Deque<FiredEvent>> queueForEach(NodeTree nodes) {
        return Stream.<Deque<FiredEvent>>generate(ArrayDeque::new)
                .limit(nodes.size())
                .toList();
    }

    /** Takes the next frame of both, with the original's frames before and after it. */
    Optional<MotionChange> next(Pose before, Pose original, Pose after, Pose edited) {
        int frame = original.frame();
        original.events().forEach(event -> unmatchedOriginals.get(event.node()).add(event));
        edited.events().forEach(event -> unmatchedEdited.get(event.node()).add(event));
        for (int node = 0; node < nodes.size(); node++) {
            boolean valuesAlike = areAlike(before, original, after, edited, node);
            // A jump that is a frame off shows a value that no frame of the original has, but only once.
            boolean valuesHold = valuesAlike || (mayBeAFrameOff && !offInLastFrame.get(node));
            offInLastFrame.set(node, !valuesAlike);
            if (!valuesHold || !eventsMatch(node, frame)) {
                return Optional.of(new MotionChange(nodes.get(node).id(), frame, valuesHold));
            }
        }
        return Optional.empty();
    }

    private boolean eventsMatch(int node, int frame) {
        Deque<FiredEvent> originals = unmatchedOriginals.get(node);
        Deque<FiredEvent> edited = unmatchedEdited.get(node);
        while (!originals.isEmpty() && !edited.isEmpty()) {
            if (!originals.remove().name().equals(edited.remove().name())) {
                return false;
            }
        }
        FiredEvent waiting = originals.isEmpty() ? edited.peek() : originals.peek();
        return waiting == null || (mayBeAFrameOff && waiting.frame() == frame);
    }

    private boolean areAlike(Pose before, Pose original, Pose after, Pose edited, int node) {
        for (BiFunction<Pose, Integer, Object> state : STATES) {
            Predicate<Pose> agrees = pose -> state.apply(pose, node).equals(state.apply(edited, node));
            if (!agrees.test(original) && !(mayBeAFrameOff && (agrees.test(before) || agrees.test(after)))) {
                return false;
            }
        }
        boolean sameText = original.text(node).equals(edited.text(node));
        if (!sameText && !isNearText(List.of(before, original, after), edited.text(node), node)) {
            return false;
        }
        float[] is = numbers(edited, node);
        float[] was = numbers(original, node);
        for (int i = 0; i < is.length; i++) {
            boolean followsText = !sameText && (i == WIDTH || i == WIDTH + 1);
            if (!followsText && Float.compare(is[i], was[i]) != 0) {
                double tolerance = i < FLOATS ? Math.max(NUMBER_TOLERANCE, 4.0 * Math.ulp(was[i])) : BYTE_TOLERANCE;
                float[] course = {numbers(before, node)[i], was[i], numbers(after, node)[i]};
                if (!isRounding(is[i], course, tolerance, original.frame())) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether a text is the original's of a frame off, if that is allowed, or a count that has rounded the other way. */
    private boolean isNearText(List<Pose> course, String text, int node) {
        if (mayBeAFrameOff && course.stream().anyMatch(pose -> pose.text(node).equals(text))) {
            return true;
        }
        Counts.Reading is = Counts.read(text).orElse(null);
        Counts.Reading was = Counts.read(course.get(1).text(node)).orElse(null);
        if (is == null || was == null || !is.hasWordsOf(was.style())) {
            return false;
        }
        float[] values = new float[course.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = Counts.read(course.get(i).text(node)).orElse(was).value();
        }
        // In a fast count, the rounding of time is worth more than the last digit.
        double tolerance = 1.5 * was.unit() + 1e-3 * Math.abs(values[2] - values[0]) + 8.0 * Math.ulp(was.value());
        return isRounding(is.value(), values, tolerance, course.get(1).frame());
    }

    /** Whether a value lies on the original's course over three frames, no further from the middle one than rounding takes it. */
    private boolean isRounding(float value, float[] course, double tolerance, int frame) {
        double frames = Math.min(1, roundings * (Math.ulp(frame * tick) / 2.0) / tick);
        double early = Math.abs(course[1] - course[0]);
        double late = Math.abs(course[2] - course[1]);
        double reach = tolerance + frames * Math.max(early, late);
        if (!Double.isFinite(reach)) {
            return Float.isFinite(course[1]) && Math.abs(value - course[1]) <= tolerance;
        }
        return Math.abs(value - course[1]) <= reach
                || (mayBeAFrameOff && (Math.abs(value - course[0]) <= reach || Math.abs(value - course[2]) <= reach));
    }

    private static float[] numbers(Pose pose, int node) {
        return new float[] {
            pose.position(node).x(),
            pose.position(node).y(),
            pose.rotation(node).x(),
            pose.rotation(node).y(),
            pose.scale(node).x(),
            pose.scale(node).y(),
            pose.skew(node).x(),
            pose.skew(node).y(),
            pose.size(node).x(),
            pose.size(node).y(),
            pose.value(node),
            pose.opacity(node),
            pose.color(node).red(),
            pose.color(node).green(),
            pose.color(node).blue()
        };
    }
}
