package dev.kinora.editor.edit.keying;

import dev.kinora.easing.Curve;
import dev.kinora.easing.Curves;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.spec.Quad;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Finds the ease with which one block passes through given values at given times. */
final class CurveFit {
    /** A curve that swings further than this past its ends would fling a keyed value about. */
    private static final double MOST_OVERSHOOT = 0.5;

    /** A steeper start would turn the rounding of a key's time into a visible step. */
    private static final double STEEPEST_START = 8;

    private static final int MOST_SAMPLES = 24;
    private static final int MOST_ROUNDS = 40;
    private static final double DIGITS = 1e5;

    /** Draws the handles' heights towards a straight line where the samples leave them open. */
    private static final double STIFFNESS = 1e-8;

    private final double[] times;
    private final List<PropertyValue> offsets;
    private final PropertyValue travel;

    /** Takes the values at some times, of which the first and the last are the block's ends. */
    private CurveFit(List<Double> at, DoubleFunction<PropertyValue> course) {
        double start = at.get(0);
        double end = at.get(at.size() - 1);
        times = at.stream().mapToDouble(time -> (time - start) / (end - start)).toArray();
        PropertyValue origin = course.apply(start);
        offsets = at.stream().map(time -> course.apply(time).minus(origin)).toList();
        travel = offsets.get(offsets.size() - 1);
    }

    /** The eases to put round the block: none if a straight line will do. It gives nothing if no one curve will. */
    static Optional<List<ActionSpec>> through(
            List<Double> times, DoubleFunction<PropertyValue> course, double tolerance) {
        CurveFit all = new CurveFit(times, course);
        if (all.miss(share -> share) <= tolerance) {
            return Optional.of(List.of());
        } else if (all.travel.largest() == 0) {
            return Optional.empty();
        }
        int count = Math.min(times.size(), MOST_SAMPLES);
        List<Double> some = IntStream.range(0, count)
                .mapToObj(i -> times.get(i * (times.size() - 1) / (count - 1)))
                .toList();
        Quad points = new CurveFit(some, course).search(tolerance / 2);
        return all.miss(curve(points)) <= tolerance && isTame(curve(points))
                ? Optional.of(List.of(ActionSpec.of(Catalog.EASE)
                        .with(Fields.CURVE, "CubicBezier")
                        .with(Fields.CURVE_POINTS, points)))
                : Optional.empty();
    }

    /** Moves the handles' times downhill, starting from the thirds, at which any cubic is met exactly. */
    private Quad search(double enough) {
        Quad best = withHeights(1 / 3.0, 2 / 3.0);
        double least = miss(curve(best));
        double step = 0.1;
        for (int round = 0; round < MOST_ROUNDS && least > enough && step > 1e-3; round++) {
            Quad centre = best;
            for (int way = 0; way < 8; way++) {
                double angle = way * Math.PI / 4;
                Quad tried = withHeights(centre.a() + step * Math.cos(angle), centre.c() + step * Math.sin(angle));
                double miss = miss(curve(tried));
                if (miss < least) {
                    best = tried;
                    least = miss;
                }
            }
            step /= best.equals(centre) ? 2 : 1;
        }
        return best;
    }

    /** The curve is linear in the handles' heights, so least squares give the best ones for these times. */
    private Quad withHeights(double first, double second) {
        float x1 = rounded(Math.max(0, Math.min(1, first)));
        float x2 = rounded(Math.max(0, Math.min(1, second)));
        Curve flat = Curves.cubicBezier(x1, 0, x2, 0);
        Curve firstRaised = Curves.cubicBezier(x1, 1, x2, 0);
        Curve secondRaised = Curves.cubicBezier(x1, 0, x2, 1);
        double aa = STIFFNESS;
        double bb = STIFFNESS;
        double ab = 0;
        double ay = STIFFNESS * x1;
        double by = STIFFNESS * x2;
        for (int i = 1; i < times.length - 1; i++) {
            double base = flat.apply((float) times[i]);
            double a = firstRaised.apply((float) times[i]) - base;
            double b = secondRaised.apply((float) times[i]) - base;
            double y = offsets.get(i).dot(travel) / travel.dot(travel) - base;
            aa += a * a;
            bb += b * b;
            ab += a * b;
            ay += a * y;
            by += b * y;
        }
        double determinant = aa * bb - ab * ab;
        return new Quad(x1, rounded((ay * bb - by * ab) / determinant), x2, rounded((by * aa - ay * ab) / determinant));
    }

    private double miss(DoubleUnaryOperator curve) {
        return IntStream.range(1, times.length - 1)
                .mapToDouble(i -> travel.times(curve.applyAsDouble(times[i]))
                        .minus(offsets.get(i))
                        .largest())
                .max()
                .orElse(0);
    }

    private static boolean isTame(DoubleUnaryOperator curve) {
        return Math.abs(curve.applyAsDouble(1e-3)) <= 1e-3 * STEEPEST_START
                && IntStream.range(1, MOST_SAMPLES)
                        .allMatch(i ->
                                Math.abs(curve.applyAsDouble(i / (double) MOST_SAMPLES) - 0.5) <= 0.5 + MOST_OVERSHOOT);
    }

    private static DoubleUnaryOperator curve(Quad points) {
        Curve curve = Curves.cubicBezier(points.a(), points.b(), points.c(), points.d());
        return share -> curve.apply((float) share);
    }

    private static float rounded(double number) {
        return (float) (Math.rint(number * DIGITS) / DIGITS);
    }
}
