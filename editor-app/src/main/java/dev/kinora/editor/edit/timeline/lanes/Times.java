package dev.kinora.editor.edit.timeline.lanes;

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

    /** A frame's nominal time. {@link FrameClock} has the one that an engine is sure to reach on that frame. */
    public static double ofFrame(int frame, float fps) {
        return floor(frame / (double) fps);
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
