package dev.kinora.internal.model;

import java.util.Comparator;
import java.util.function.DoubleUnaryOperator;

/**
 * One pass of a block, in seconds.
 *
 * @param cut whether it is stopped before it gets to its end
 */
public record PlayInterval(ResolvedAction block, double start, double end, boolean cut) {
    /** Times closer than this are one time. */
    public static final double TOLERANCE = 5e-5;

    /** By start. What takes no time comes before what starts with it. */
    public static final Comparator<PlayInterval> ORDER = Comparator.<PlayInterval>comparingLong(
                    span -> Math.round(span.start / TOLERANCE / 2))
            .thenComparing(PlayInterval::takesTime)
            .thenComparingInt(span -> span.block.trackIndex)
            .thenComparingInt(span -> span.block.order);

    public PlayInterval(ResolvedAction block, double start, double end) {
        this(block, start, end, false);
    }

    public boolean takesTime() {
        return before(start, end);
    }

    public PlayInterval map(DoubleUnaryOperator time) {
        double from = time.applyAsDouble(start);
        double to = time.applyAsDouble(end);
        return new PlayInterval(block, Math.min(from, to), Math.max(from, to));
    }

    /** Whether {@code a} is earlier than {@code b} by more than rounding, which grows with the times. */
    public static boolean before(double a, double b) {
        return a + TOLERANCE + Math.abs(a) * 1e-6 < b;
    }
}
