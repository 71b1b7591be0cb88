package dev.kinora.internal.math;

/** Functions worked in double and rounded at once, which stand in for C's float functions, and what the engine builds on them. */
public final class FloatMath {
    public static final float PI = (float) Math.PI;

    /** The shortest duration of an interval, and the time that it has reached after its first step. */
    public static final float EPSILON = 1e-6f;

    /** What a double loses of half of pi. */
    private static final double HALF_PI_REST = 6.123233995736766e-17;

    private FloatMath() {}

    public static float sin(float x) {
        return Math.abs(x) <= PI / 2 ? sineOfQuarterTurn(x) : (float) Math.sin(x);
    }

    public static float cos(float x) {
        return Math.abs(x) <= PI ? sineOfQuarterTurn(Math.PI / 2 - Math.abs(x) + HALF_PI_REST) : (float) Math.cos(x);
    }

    public static float sqrt(float x) {
        return (float) Math.sqrt(x);
    }

    public static float pow(float base, float exponent) {
        return (float) Math.pow(base, exponent);
    }

    /** Returns one coordinate of a cubic Bezier at {@code t}, rounded as the engine's eases and paths round it. */
    public static float bezier(float p0, float p1, float p2, float p3, float t) {
        float rest = 1 - t;
        return cube(rest) * p0 + 3 * t * (rest * rest) * p1 + 3 * (t * t) * rest * p2 + cube(t) * p3;
    }

    /** The duration that an interval has when built with {@code seconds}. Negative ones are kept. */
    public static float atLeastEpsilon(float seconds) {
        return Math.abs(seconds) <= EPSILON ? EPSILON : seconds;
    }

    /**
     * Sums Taylor's series, in several times less time than {@link Math#sin} takes. For each float that is sent here,
     * it rounds to the same float.
     */
    private static float sineOfQuarterTurn(double x) {
        double x2 = x * x;
        double x4 = x2 * x2;
        double x8 = x4 * x4;
        double low = 1 - x2 * (1 / 6.0) + x4 * (1 / 120.0 - x2 * (1 / 5_040.0));
        double middle =
                1 / 362_880.0 - x2 * (1 / 39_916_800.0) + x4 * (1 / 6_227_020_800.0 - x2 * (1 / 1_307_674_368_000.0));
        double high = 1 / 355_687_428_096_000.0 - x2 * (1 / 121_645_100_408_832_000.0);
        return (float) (x * (low + x8 * (middle + x8 * high)));
    }

    /** Equals {@code pow(x, 3)}, which rounds once where {@code x * x * x} rounds twice. */
    private static float cube(float x) {
        double wide = x;
        return (float) (wide * wide * wide);
    }
}
