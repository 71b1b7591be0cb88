package dev.kinora.easing;

/** Functions worked in double and rounded at once, which stand in for C's float functions. */
final class FloatMath {
    static final float PI = (float) Math.PI;

    private FloatMath() {}

    static float sin(float x) {
        return (float) Math.sin(x);
    }

    static float cos(float x) {
        return (float) Math.cos(x);
    }

    static float sqrt(float x) {
        return (float) Math.sqrt(x);
    }

    static float pow(float base, float exponent) {
        return (float) Math.pow(base, exponent);
    }

    /** Equals {@code pow(x, 3)}, which rounds once where {@code x * x * x} rounds twice. */
    static float cube(float x) {
        double wide = x;
        return (float) (wide * wide * wide);
    }
}
