package dev.kinora.easing;

/** A back curve with another overshoot than the engine's. It is written so that its ends are exact for any. */
record BackCurve(Direction direction, float overshoot) implements Curve {
    private static final double IN_OUT_FACTOR = 1.525;

    @Override
    public float apply(float t) {
        double halves = overshoot * IN_OUT_FACTOR;
        return (float)
                switch (direction) {
                    case IN -> in(t, overshoot);
                    case OUT -> 1 - in(1.0 - t, overshoot);
                    case IN_OUT -> t < 0.5f ? in(2.0 * t, halves) / 2 : 1 - in(2 - 2.0 * t, halves) / 2;
                };
    }

    @Override
    public Curve reverse() {
        return new BackCurve(direction.opposite(), overshoot);
    }

    private static double in(double t, double amount) {
        return t * t * (t + amount * (t - 1));
    }
}
