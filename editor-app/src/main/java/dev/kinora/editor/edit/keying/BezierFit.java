package dev.kinora.editor.edit.keying;

import dev.kinora.easing.Curve;
import dev.kinora.internal.spec.Quad;

/** Finds the handles of the {@code CubicBezier} that is closest to a curve, by least squares and to two decimals. */
public final class BezierFit {
    private static final int SAMPLES = 48;
    private static final int HUNDRED = 100;
    private static final int COARSE_STEP = 4;

    /** Of fits that are equally good, as all of a straight line's are, this picks the one with evenly spaced handles. */
    private static final double EVENNESS = 1e-6;

    private record Fit(int x1, int x2, Quad handles, double error) {}

    private BezierFit() {}

    public static Quad of(Curve curve) {
        Fit coarse = best(curve, HUNDRED / 2, HUNDRED / 2, HUNDRED / 2, COARSE_STEP);
        return best(curve, coarse.x1(), coarse.x2(), 2 * COARSE_STEP, 1).handles();
    }

    /** Tries both handles' x values, in hundredths, within {@code reach} of {@code near1} and {@code near2}. */
    private static Fit best(Curve curve, int near1, int near2, int reach, int step) {
        Fit best = fit(curve, near1, near2);
        for (int x1 = Math.max(0, near1 - reach); x1 <= Math.min(HUNDRED, near1 + reach); x1 += step) {
            for (int x2 = Math.max(0, near2 - reach); x2 <= Math.min(HUNDRED, near2 + reach); x2 += step) {
                Fit fit = fit(curve, x1, x2);
                best = fit.error() < best.error() ? fit : best;
            }
        }
        return best;
    }

    /** With both x values fixed, the curve is linear in the two y values, so the normal equations give the best ones. */
    private static Fit fit(Curve curve, int hundredths1, int hundredths2) {
        double x1 = hundredths1 / (double) HUNDRED;
        double x2 = hundredths2 / (double) HUNDRED;
        double aa = 0;
        double ab = 0;
        double bb = 0;
        double ar = 0;
        double br = 0;
        double rr = 0;
        for (int i = 0; i < SAMPLES; i++) {
            double t = (i + 0.5) / SAMPLES;
            double u = 1 - t;
            double a = 3 * u * u * t;
            double b = 3 * u * t * t;
            double x = a * x1 + b * x2 + t * t * t;
            // Each sample counts for the stretch of time that it covers.
            double weight = 3 * (u * u * x1 + 2 * u * t * (x2 - x1) + t * t * (1 - x2)) / SAMPLES;
            float height = curve.apply((float) x);
            double rest = (Float.isFinite(height) ? height : x) - t * t * t;
            aa += weight * a * a;
            ab += weight * a * b;
            bb += weight * b * b;
            ar += weight * a * rest;
            br += weight * b * rest;
            rr += weight * rest * rest;
        }
        double determinant = aa * bb - ab * ab;
        double y1 = Math.round((ar * bb - br * ab) / determinant * HUNDRED) / (double) HUNDRED;
        double y2 = Math.round((br * aa - ar * ab) / determinant * HUNDRED) / (double) HUNDRED;
        double error = rr - 2 * (y1 * ar + y2 * br) + y1 * y1 * aa + 2 * y1 * y2 * ab + y2 * y2 * bb;
        Quad handles = new Quad((float) x1, (float) y1, (float) x2, (float) y2);
        return new Fit(hundredths1, hundredths2, handles, error + EVENNESS * Math.hypot(x1 - 1 / 3.0, x2 - 2 / 3.0));
    }
}
