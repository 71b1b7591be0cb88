package dev.kinora.easing;

import dev.kinora.internal.math.FloatMath;

/** Time raised to a power. */
record RateCurve(Direction direction, float rate) implements Curve {
    @Override
    public float apply(float t) {
        return switch (direction) {
            case IN -> FloatMath.pow(t, rate);
            case OUT -> FloatMath.pow(t, 1 / rate);
            case IN_OUT -> 2 * t < 1 ? 0.5f * FloatMath.pow(2 * t, rate) : 1 - 0.5f * FloatMath.pow(2 - 2 * t, rate);
        };
    }

    @Override
    public Curve reverse() {
        return new RateCurve(direction, 1 / rate);
    }
}
