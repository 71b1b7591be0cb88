package dev.kinora.internal.math;

/** Functions worked in double and rounded at once, which stand in for C's float functions, and what the engine builds on them. */
public final class FloatMath {
    public static final float PI = (float) Math.PI;

    /** The shortest duration of an interval, and the time that it has reached after its first step. */
    public static final float EPSILON = 1e-6f;

    private FloatMath() {}

    public static float sin(float x) {
        return (float) Math.sin(x);
    }

    public static float cos(float x) {
        return (float) Math.cos(x);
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

    /** Equals {@code pow(x, 3)}, which rounds once where {@code x * x * x} rounds twice. */
    private static float cube(float x) {
        double wide = x;
        return (float) (wide * wide * wide);
    }
}
