package dev.kinora.editor.formats.studio;

import dev.kinora.editor.formats.studio.source.StudioKey;
import java.util.List;

/**
 * A stretch of an animation in which a file's timeline runs from one frame to another and then stands still.
 *
 * @param start when it starts, in the animation's seconds
 * @param end when the next segment takes over, or the animation ends
 * @param last the frame that it stops at, if it lasts long enough
 * @param rate frames a second
 * @param plays false for a single frame that is only shown, whose events do not fire
 * @param isFinal whether the animation ends with it, so that what happens at its very end still counts
 */
record TimelineSegment(double start, double end, int first, int last, double rate, boolean plays, boolean isFinal) {
    /** Times that differ by less than this differ by rounding. */
    static final double SAME_TIME = 1e-9;

    double timeOf(double frame) {
        return start + (frame - first) / rate;
    }

    /** The frame that it has come to when it ends, which need not be a whole one. */
    double reached() {
        double frame = first + (end - start) * rate;
        return Math.min(last, Math.abs(frame - Math.rint(frame)) < 1e-6 ? Math.rint(frame) : frame);
    }

    /** Whether a frame at or after the first is ever shown. */
    boolean shows(int frame) {
        return frame <= last && timeOf(frame) < end + (isFinal ? SAME_TIME : -SAME_TIME);
    }

    /** The keys that take effect: the one in force at the start, then those that are reached. */
    <V> List<StudioKey<V>> entered(List<StudioKey<V>> keys) {
        int from = StudioKey.indexAt(keys, first);
        int to = from + 1;
        while (to < keys.size() && shows(keys.get(to).frame())) {
            to++;
        }
        return keys.subList(from, to);
    }
}
