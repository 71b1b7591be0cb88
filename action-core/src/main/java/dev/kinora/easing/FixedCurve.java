package dev.kinora.easing;

import dev.kinora.internal.math.FloatMath;

/** The curves that take no argument. The order of every float operation is the engine's: do not simplify. */
record FixedCurve(Family family, Direction direction) implements Curve {
    private static final float BACK = Curves.BACK_OVERSHOOT;
    private static final float BACK_IN_OUT = BACK * 1.525f;

    enum Family {
        SINE,
        QUADRATIC,
        CUBIC,
        QUARTIC,
        QUINTIC,
        EXPONENTIAL,
        CIRCLE,
        BACK,
        BOUNCE
    }

    @Override
    public float apply(float t) {
        return switch (direction) {
            case IN -> in(t);
            case OUT -> out(t);
            case IN_OUT -> inOut(t);
        };
    }

    @Override
    public Curve reverse() {
        return switch (family) {
            case SINE, EXPONENTIAL, BACK, BOUNCE -> new FixedCurve(family, direction.opposite());
            // The engine does not mirror these (reverse-ease-quadratic-in).
            case QUADRATIC, CUBIC, QUARTIC, QUINTIC, CIRCLE -> this;
        };
    }

    private float in(float t) {
        return switch (family) {
            case SINE -> 1 - FloatMath.cos(t * (FloatMath.PI / 2));
            case QUADRATIC -> t * t;
            case CUBIC -> t * t * t;
            case QUARTIC -> t * t * t * t;
            case QUINTIC -> t * t * t * t * t;
            case EXPONENTIAL -> t == 0 ? 0 : FloatMath.pow(2, 10 * (t - 1)) - 0.001f;
            case CIRCLE -> 1 - FloatMath.sqrt(1 - t * t);
            case BACK -> t * t * ((BACK + 1) * t - BACK);
            case BOUNCE -> 1 - bounce(1 - t);
        };
    }

    private float out(float t) {
        float u = t - 1;
        return switch (family) {
            case SINE -> FloatMath.sin(t * (FloatMath.PI / 2));
            case QUADRATIC -> -t * (t - 2);
            case CUBIC -> u * u * u + 1;
            case QUARTIC -> 1 - u * u * u * u;
            case QUINTIC -> u * u * u * u * u + 1;
            case EXPONENTIAL -> t == 1 ? 1 : 1 - FloatMath.pow(2, -10 * t);
            case CIRCLE -> FloatMath.sqrt(1 - u * u);
            case BACK -> u * u * ((BACK + 1) * u + BACK) + 1;
            case BOUNCE -> bounce(t);
        };
    }

    private float inOut(float t) {
        float s = 2 * t;
        float v = s - 1;
        float w = s - 2;
        boolean early = s < 1;
        return switch (family) {
            case SINE -> -0.5f * (FloatMath.cos(FloatMath.PI * t) - 1);
            case QUADRATIC -> early ? s * s * 0.5f : -0.5f * (v * (v - 2) - 1);
            case CUBIC -> early ? 0.5f * s * s * s : 0.5f * (w * w * w + 2);
            case QUARTIC -> early ? 0.5f * s * s * s * s : -0.5f * (w * w * w * w - 2);
            case QUINTIC -> early ? 0.5f * s * s * s * s * s : 0.5f * (w * w * w * w * w + 2);
            case EXPONENTIAL -> {
                if (t == 0 || t == 1) {
                    yield t;
                }
                yield early ? 0.5f * FloatMath.pow(2, 10 * v) : 0.5f * (2 - FloatMath.pow(2, -10 * v));
            }
            case CIRCLE -> early ? 0.5f * (1 - FloatMath.sqrt(1 - s * s)) : 0.5f * (FloatMath.sqrt(1 - w * w) + 1);
            case BACK ->
                early
                        ? s * s * ((BACK_IN_OUT + 1) * s - BACK_IN_OUT) / 2
                        : w * w * ((BACK_IN_OUT + 1) * w + BACK_IN_OUT) / 2 + 1;
            case BOUNCE -> early ? (1 - bounce(1 - s)) * 0.5f : bounce(v) * 0.5f + 0.5f;
        };
    }

    private static float bounce(float x) {
        if (x < 1 / 2.75f) {
            return arc(x, 0, 0);
        }
        if (x < 2 / 2.75f) {
            return arc(x, 1.5f, 0.75f);
        }
        return x < 2.5f / 2.75f ? arc(x, 2.25f, 0.9375f) : arc(x, 2.625f, 0.984375f);
    }

    private static float arc(float x, float centre, float lowest) {
        float y = x - centre / 2.75f;
        return 7.5625f * y * y + lowest;
    }
}
