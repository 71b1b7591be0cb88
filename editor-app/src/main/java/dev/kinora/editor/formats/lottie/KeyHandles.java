package dev.kinora.editor.formats.lottie;

/**
 * The heights of a key's two handles. They stand at a third and two thirds of its time, which makes the curve a cubic
 * in time itself. So a linear, quadratic, cubic or Back step, a hop, and one axis of a Bezier path each take one key.
 */
record KeyHandles(double out, double in) {
    static final KeyHandles LINEAR = new KeyHandles(1 / 3.0, 2 / 3.0);

    /** Players bound the handles, and lose precision well before that. */
    private static final double MAX_OVERSHOOT = 20;

    /** The progress at a fraction of the time. */
    double at(double time) {
        return outWeight(time) * out + inWeight(time) * in + time * time * time;
    }

    boolean overshoots() {
        return Math.min(out, in) < 0 || Math.max(out, in) > 1;
    }

    /** The least-squares curve through progress values at even times, from the first key's to the second's. */
    static KeyHandles through(double[] progress, double tolerance) {
        double square = 0;
        double cross = 0;
        double towardsOut = 0;
        double towardsIn = 0;
        boolean overshoots = false;
        for (int step = 1; step < progress.length - 1; step++) {
            double time = step / (progress.length - 1.0);
            double rest = progress[step] - time * time * time;
            // The two weights mirror each other, so their sums of squares are the same.
            square += outWeight(time) * outWeight(time);
            cross += outWeight(time) * inWeight(time);
            towardsOut += outWeight(time) * rest;
            towardsIn += inWeight(time) * rest;
            overshoots |= progress[step] < -tolerance || progress[step] > 1 + tolerance;
        }
        double determinant = square * square - cross * cross;
        // A curve that need not overshoot must not, or an opacity could leave its range between two frames.
        double beyond = overshoots ? MAX_OVERSHOOT : 0;
        return new KeyHandles(
                handle((square * towardsOut - cross * towardsIn) / determinant, beyond, tolerance),
                handle((square * towardsIn - cross * towardsOut) / determinant, beyond, tolerance));
    }

    private static double handle(double height, double beyond, double tolerance) {
        return Sample.round(Math.max(-beyond, Math.min(height, 1 + beyond)), tolerance);
    }

    private static double outWeight(double time) {
        return 3 * time * (1 - time) * (1 - time);
    }

    private static double inWeight(double time) {
        return outWeight(1 - time);
    }
}
