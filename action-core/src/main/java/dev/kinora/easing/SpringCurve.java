package dev.kinora.easing;

/** A spring that is let go from rest. Its swings shrink by a power of the time that is left, so it ends at exactly 1. */
record SpringCurve(Direction direction, float swings, float damping) implements Curve {
    private static final double LEAST_SPEED = 1e-6;

    @Override
    public float apply(float t) {
        return (float) (direction == Direction.IN ? stretch(1.0 - t) : 1 - stretch(t));
    }

    @Override
    public Curve reverse() {
        return new SpringCurve(direction.opposite(), swings, damping);
    }

    /** The share of the way that is still to go. */
    private double stretch(double t) {
        if (t <= 0 || t >= 1) {
            return t <= 0 ? 1 : 0;
        }
        double speed = Math.max(2 * Math.PI * swings, LEAST_SPEED);
        return Math.pow(1 - t, damping) * (Math.cos(speed * t) + damping / speed * Math.sin(speed * t));
    }
}
