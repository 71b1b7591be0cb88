package dev.kinora.editor.formats.lottie;

/**
 * The heights of a key's two handles. They stand at a third and two thirds of its time, which makes the curve a cubic
 * in time itself. So a linear, quadratic, cubic or Back step, a hop, and one axis of a Bezier path each take one key.
 */
record KeyHandles(double out, double in) {
    static final KeyHandles LINEAR = new KeyHandles(1 / 3.0, 2 / 3.0);

    /** Players bound the handles, and lose precision well before that. */
    private static final double FARTHEST = 20;

    /** The share of the way that is covered at a share of the time. */
    double at(double time) {
        return pullOfOut(time) * out + pullOfIn(time) * in + time * time * time;
    }

    boolean overshoots() {
        return Math.min(out, in) < 0 || Math.max(out, in) > 1;
    }

    /** The least-squares curve through shares at even times, from the first key's to the second's. */
    static KeyHandles through(double[] shares, double tolerance) {
        double square = 0;
        double cross = 0;
        double towardsOut = 0;
        double towardsIn = 0;
        boolean overshoots = false;
        for (int step = 1; step < shares.length - 1; step++) {
            double time = step / (shares.length - 1.0);
            double rest = shares[step] - time * time * time;
            // The two pulls mirror each other, so their sums of squares are the same.
            square += pullOfOut(time) * pullOfOut(time);
            cross += pullOfOut(time) * pullOfIn(time);
            towardsOut += pullOfOut(time) * rest;
            towardsIn += pullOfIn(time) * rest;
            overshoots |= shares[step] < -tolerance || shares[step] > 1 + tolerance;
        }
        double determinant = square * square - cross * cross;
        // A curve that need not overshoot must not, or an opacity could leave its range between two frames.
        double beyond = overshoots ? FARTHEST : 0;
        return new KeyHandles(
                handle((square * towardsOut - cross * towardsIn) / determinant, beyond, tolerance),
                handle((square * towardsIn - cross * towardsOut) / determinant, beyond, tolerance));
    }

    private static double handle(double height, double beyond, double tolerance) {
        return Sample.round(Math.max(-beyond, Math.min(height, 1 + beyond)), tolerance);
    }

    private static double pullOfOut(double time) {
        return 3 * time * (1 - time) * (1 - time);
    }

    private static double pullOfIn(double time) {
        return pullOfOut(1 - time);
    }
}
