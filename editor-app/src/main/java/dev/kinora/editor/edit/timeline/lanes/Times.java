package dev.kinora.editor.edit.timeline.lanes;

import dev.kinora.internal.math.FloatMath;
import dev.kinora.internal.spec.Durations;

/** Seconds as the timeline counts them: decimals that add up exactly, where the document has floats. */
public final class Times {
    /** Times closer than this are one time. It is half the finest step that snapping gives. */
    public static final double TOLERANCE = 5e-5;

    /** The finest step that snapping gives. */
    public static final double STEP = 1e-4;

    private Times() {}

    /** Rounds down to four decimals: an action that is rounded up would end a frame late. */
    public static double floor(double seconds) {
        return Math.floor(seconds * Durations.STEPS_A_SECOND + 1e-3) / Durations.STEPS_A_SECOND;
    }

    public static double ofFrame(int frame, float fps) {
        return floor(frame / (double) fps);
    }

    /**
     * The latest start time that shows on a frame. It is the frame's time, or a step less where the engine's sum of
     * ticks falls short of that, as it does at 2 s.
     */
    public static double reachedBy(int frame, float fps) {
        float elapsed = FloatMath.EPSILON;
        for (int tick = 0; tick < frame; tick++) {
            elapsed += 1f / fps;
        }
        return Math.min(ofFrame(frame, fps), floor(elapsed - 2e-7));
    }

    public static int nearestFrame(double seconds, float fps) {
        return (int) Math.round(seconds * fps);
    }

    /** The first frame at or after a time. */
    public static int frameReaching(double seconds, float fps) {
        return (int) Math.ceil((seconds - TOLERANCE) * fps);
    }

    public static boolean same(double a, double b) {
        return Math.abs(a - b) < TOLERANCE;
    }

    /** Whether {@code a} is earlier than {@code b} by more than rounding. */
    public static boolean before(double a, double b) {
        return a <= b - TOLERANCE;
    }

    /** The float to store for a difference of times, without the noise of the subtraction. */
    public static float stored(double seconds) {
        return (float) (Math.rint(seconds * 1e6) / 1e6);
    }
}
