package dev.kinora.easing;

import dev.kinora.internal.math.FloatMath;

/** The engine's Bezier ease: four heights at evenly spaced times. */
record BezierCurve(float p0, float p1, float p2, float p3) implements Curve {
    @Override
    public float apply(float t) {
        return FloatMath.bezier(p0, p1, p2, p3, t);
    }

    @Override
    public Curve reverse() {
        return new BezierCurve(p3, p2, p1, p0);
    }
}
