package dev.kinora.easing;

/**
 * The engine's easing curves, float for float, and a few that it lacks.
 *
 * <p>Their reverses are the engine's too. Sine, exponential, back, bounce and elastic curves swap in and out.
 * Quadratic, cubic, quartic, quintic and circle curves stay as they are. Rate curves take the reciprocal rate.
 */
public final class Curves {
    /** The overshoot of the engine's back curves, which takes them about a tenth too far. */
    public static final float BACK_OVERSHOOT = 1.70158f;

    /** Starts with a quarter of a sine wave. */
    public static final Curve SINE_IN = new FixedCurve(FixedCurve.Family.SINE, Direction.IN);

    /** Ends with a quarter of a sine wave. */
    public static final Curve SINE_OUT = new FixedCurve(FixedCurve.Family.SINE, Direction.OUT);

    /** Starts and ends with a quarter of a sine wave. */
    public static final Curve SINE_IN_OUT = new FixedCurve(FixedCurve.Family.SINE, Direction.IN_OUT);

    /** Starts with time squared. */
    public static final Curve QUADRATIC_IN = new FixedCurve(FixedCurve.Family.QUADRATIC, Direction.IN);

    /** Ends with time squared. */
    public static final Curve QUADRATIC_OUT = new FixedCurve(FixedCurve.Family.QUADRATIC, Direction.OUT);

    /** Starts and ends with time squared. */
    public static final Curve QUADRATIC_IN_OUT = new FixedCurve(FixedCurve.Family.QUADRATIC, Direction.IN_OUT);

    /** Starts with time cubed. */
    public static final Curve CUBIC_IN = new FixedCurve(FixedCurve.Family.CUBIC, Direction.IN);

    /** Ends with time cubed. */
    public static final Curve CUBIC_OUT = new FixedCurve(FixedCurve.Family.CUBIC, Direction.OUT);

    /** Starts and ends with time cubed. */
    public static final Curve CUBIC_IN_OUT = new FixedCurve(FixedCurve.Family.CUBIC, Direction.IN_OUT);

    /** Starts with time to the fourth power. */
    public static final Curve QUARTIC_IN = new FixedCurve(FixedCurve.Family.QUARTIC, Direction.IN);

    /** Ends with time to the fourth power. */
    public static final Curve QUARTIC_OUT = new FixedCurve(FixedCurve.Family.QUARTIC, Direction.OUT);

    /** Starts and ends with time to the fourth power. */
    public static final Curve QUARTIC_IN_OUT = new FixedCurve(FixedCurve.Family.QUARTIC, Direction.IN_OUT);

    /** Starts with time to the fifth power. */
    public static final Curve QUINTIC_IN = new FixedCurve(FixedCurve.Family.QUINTIC, Direction.IN);

    /** Ends with time to the fifth power. */
    public static final Curve QUINTIC_OUT = new FixedCurve(FixedCurve.Family.QUINTIC, Direction.OUT);

    /** Starts and ends with time to the fifth power. */
    public static final Curve QUINTIC_IN_OUT = new FixedCurve(FixedCurve.Family.QUINTIC, Direction.IN_OUT);

    /** Starts with a power of two. As in the engine, it reaches only 0.999. */
    public static final Curve EXPONENTIAL_IN = new FixedCurve(FixedCurve.Family.EXPONENTIAL, Direction.IN);

    /** Ends with a power of two. */
    public static final Curve EXPONENTIAL_OUT = new FixedCurve(FixedCurve.Family.EXPONENTIAL, Direction.OUT);

    /** Starts and ends with a power of two. */
    public static final Curve EXPONENTIAL_IN_OUT = new FixedCurve(FixedCurve.Family.EXPONENTIAL, Direction.IN_OUT);

    /** Starts with a quarter circle. */
    public static final Curve CIRCLE_IN = new FixedCurve(FixedCurve.Family.CIRCLE, Direction.IN);

    /** Ends with a quarter circle. */
    public static final Curve CIRCLE_OUT = new FixedCurve(FixedCurve.Family.CIRCLE, Direction.OUT);

    /** Starts and ends with a quarter circle. */
    public static final Curve CIRCLE_IN_OUT = new FixedCurve(FixedCurve.Family.CIRCLE, Direction.IN_OUT);

    /** Starts with an overshoot of about a tenth. */
    public static final Curve BACK_IN = new FixedCurve(FixedCurve.Family.BACK, Direction.IN);

    /** Ends with an overshoot of about a tenth. */
    public static final Curve BACK_OUT = new FixedCurve(FixedCurve.Family.BACK, Direction.OUT);

    /** Starts and ends with an overshoot of about a tenth. */
    public static final Curve BACK_IN_OUT = new FixedCurve(FixedCurve.Family.BACK, Direction.IN_OUT);

    /** Starts with three bounces. */
    public static final Curve BOUNCE_IN = new FixedCurve(FixedCurve.Family.BOUNCE, Direction.IN);

    /** Ends with three bounces. */
    public static final Curve BOUNCE_OUT = new FixedCurve(FixedCurve.Family.BOUNCE, Direction.OUT);

    /** Starts and ends with three bounces. */
    public static final Curve BOUNCE_IN_OUT = new FixedCurve(FixedCurve.Family.BOUNCE, Direction.IN_OUT);

    private Curves() {}

    /** Returns time to the power {@code rate}. */
    public static Curve in(float rate) {
        return new RateCurve(Direction.IN, rate);
    }

    /** Returns time to the power {@code 1 / rate}. */
    public static Curve out(float rate) {
        return new RateCurve(Direction.OUT, rate);
    }

    /** Returns {@link #in} up to the middle, and its mirror image from there. */
    public static Curve inOut(float rate) {
        return new RateCurve(Direction.IN_OUT, rate);
    }

    /** Returns {@link #BACK_IN} with another overshoot: 0 gives none, 3 a quarter of the way and 5 a half. */
    public static Curve backIn(float overshoot) {
        return overshoot == BACK_OVERSHOOT ? BACK_IN : new BackCurve(Direction.IN, overshoot);
    }

    /** Returns {@link #BACK_OUT} with another overshoot, as for {@link #backIn}. */
    public static Curve backOut(float overshoot) {
        return overshoot == BACK_OVERSHOOT ? BACK_OUT : new BackCurve(Direction.OUT, overshoot);
    }

    /** Returns {@link #BACK_IN_OUT} with another overshoot, as for {@link #backIn}. */
    public static Curve backInOut(float overshoot) {
        return overshoot == BACK_OVERSHOOT ? BACK_IN_OUT : new BackCurve(Direction.IN_OUT, overshoot);
    }

    /**
     * Returns a spring that is let go at 0, swings about 1 and ends exactly there. Outside 0 to 1 it stands still.
     *
     * @param swings how often it goes there and back, usually 2. With 0 it arrives without passing 1
     * @param damping how soon the swings die away, usually 4. With 1 they shrink evenly, and with 0 not at all
     */
    public static Curve springOut(float swings, float damping) {
        return new SpringCurve(Direction.OUT, swings, damping);
    }

    /** Returns the mirror image of {@link #springOut}, which is also its reverse. */
    public static Curve springIn(float swings, float damping) {
        return new SpringCurve(Direction.IN, swings, damping);
    }

    /** Returns a swelling wave. The period is a share of the duration, usually 0.3. */
    public static Curve elasticIn(float period) {
        return new ElasticCurve(Direction.IN, period);
    }

    /** Returns a wave that dies away. The period is a share of the duration, usually 0.3. */
    public static Curve elasticOut(float period) {
        return new ElasticCurve(Direction.OUT, period);
    }

    /** Returns a wave that swells and dies away. A period of 0 stands for 0.45. */
    public static Curve elasticInOut(float period) {
        return new ElasticCurve(Direction.IN_OUT, period == 0 ? 0.3f * 1.5f : period);
    }

    /**
     * Returns the engine's Bezier ease, which takes four heights and runs from {@code p0} to {@code p3}. Its reverse
     * lists them backwards. For numbers from CSS, use {@link #cubicBezier}.
     */
    public static Curve bezier(float p0, float p1, float p2, float p3) {
        return new BezierCurve(p0, p1, p2, p3);
    }

    /**
     * Returns the curve of CSS's {@code cubic-bezier()}. Outside 0 to 1 it goes on in a straight line, and its reverse
     * is its mirror image.
     *
     * @throws IllegalArgumentException if {@code x1} or {@code x2} is outside 0 to 1
     */
    public static Curve cubicBezier(float x1, float y1, float x2, float y2) {
        return new CubicBezierCurve(x1, y1, x2, y2);
    }
}
