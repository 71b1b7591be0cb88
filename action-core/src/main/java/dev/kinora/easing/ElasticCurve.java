package dev.kinora.easing;

import dev.kinora.internal.math.FloatMath;

/** A sine wave that swells or dies away. */
record ElasticCurve(Direction direction, float period) implements Curve {
    @Override
    public float apply(float t) {
        if (t == 0 || t == 1) {
            return t;
        }
        return switch (direction) {
            case IN -> -FloatMath.pow(2, 10 * (t - 1)) * wave(t - 1);
            case OUT -> FloatMath.pow(2, -10 * t) * wave(t) + 1;
            case IN_OUT -> {
                float v = 2 * t - 1;
                yield v < 0
                        ? -0.5f * FloatMath.pow(2, 10 * v) * wave(v)
                        : FloatMath.pow(2, -10 * v) * wave(v) * 0.5f + 1;
            }
        };
    }

    @Override
    public Curve reverse() {
        return new ElasticCurve(direction.opposite(), period);
    }

    private float wave(float x) {
        return FloatMath.sin((x - period / 4) * FloatMath.PI * 2 / period);
    }
}
