package dev.kinora.easing;

/** A curve from (0, 0) to (1, 1) with two control points, continued beyond its ends along their tangents. */
record CubicBezierCurve(float x1, float y1, float x2, float y2) implements Curve {
    private static final int MAX_ROUNDS = 60;
    private static final double PRECISION = 1e-12;

    CubicBezierCurve {
        if (!(x1 >= 0 && x1 <= 1 && x2 >= 0 && x2 <= 1)) {
            throw new IllegalArgumentException("a cubic Bezier's x1 and x2 run from 0 to 1, not " + x1 + " and " + x2);
        }
    }

    @Override
    public float apply(float t) {
        if (t == 0 || t == 1) {
            return t;
        }
        if (t < 0) {
            return finite(t * endSlope(x1, y1, x2, y2));
        }
        if (t > 1) {
            return finite(1 + (t - 1) * endSlope(1 - x2, 1 - y2, 1 - x1, 1 - y1));
        }
        return (float) along(y1, y2, parameterAt(t));
    }

    @Override
    public Curve reverse() {
        return new CubicBezierCurve(1 - x2, 1 - y2, 1 - x1, 1 - y1);
    }

    /** Newton's method, falling back on halving wherever it would leave the bracket. */
    private double parameterAt(double x) {
        double low = 0;
        double high = 1;
        double p = x;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            double error = along(x1, x2, p) - x;
            if (Math.abs(error) < PRECISION) {
                break;
            }
            if (error < 0) {
                low = p;
            } else {
                high = p;
            }
            double slope = 3 * ((1 - p) * (1 - p) * x1 + 2 * p * (1 - p) * ((double) x2 - x1) + p * p * (1.0 - x2));
            double next = p - error / slope;
            p = next > low && next < high ? next : (low + high) / 2;
        }
        return p;
    }

    private static double along(double first, double second, double p) {
        return 3 * p * (1 - p) * ((1 - p) * first + p * second) + p * p * p;
    }

    private static double endSlope(double nearX, double nearY, double farX, double farY) {
        if (nearX > 0) {
            return nearY / nearX;
        }
        return farX > 0 ? farY / farX : 0;
    }

    private static float finite(double value) {
        return (float) Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, value));
    }
}
