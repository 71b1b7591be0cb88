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
    /** The furthest that a curve may go past its ends. More would swing the value far from its keys. */
    private static final double MAX_OVERSHOOT = 0.5;

    /** A steeper start would turn the rounding of a key's time into a visible step. */
    private static final double STEEPEST_START = 8;

    private static final int MAX_SAMPLES = 24;
    private static final int MAX_ROUNDS = 40;
    private static final double DIGITS = 1e5;

    /** Pulls the handles' heights towards a straight line when the samples do not determine them. */
    private static final double STIFFNESS = 1e-8;

    private final double[] times;
    private final List<PropertyValue> offsets;
    private final PropertyValue travel;

    /** Takes the values at some times, of which the first and the last are the block's ends. */
    private CurveFit(List<Double> at, DoubleFunction<PropertyValue> values) {
        double start = at.get(0);
        double end = at.get(at.size() - 1);
        times = at.stream().mapToDouble(time -> (time - start) / (end - start)).toArray();
        PropertyValue origin = values.apply(start);
        offsets = at.stream().map(time -> values.apply(time).minus(origin)).toList();
        travel = offsets.get(offsets.size() - 1);
    }

    /** The eases to wrap the block in: an empty list if a straight line fits, and no result if no single curve does. */
    static Optional<List<ActionSpec>> through(
            List<Double> times, DoubleFunction<PropertyValue> values, double tolerance) {
        CurveFit all = new CurveFit(times, values);
        if (all.error(share -> share) <= tolerance) {
            return Optional.of(List.of());
        } else if (all.travel.largest() == 0) {
            return Optional.empty();
        }
        int count = Math.min(times.size(), MAX_SAMPLES);
        List<Double> some = IntStream.range(0, count)
                .mapToObj(i -> times.get(i * (times.size() - 1) / (count - 1)))
                .toList();
        Quad points = new CurveFit(some, values).search(tolerance / 2);
        return all.error(curve(points)) <= tolerance && isModerate(curve(points))
                ? Optional.of(List.of(ActionSpec.of(Catalog.EASE)
                        .with(Fields.CURVE, "CubicBezier")
                        .with(Fields.CURVE_POINTS, points)))
                : Optional.empty();
    }

    /** Searches for the handle times with the least error. It starts from 1/3 and 2/3, which fit any cubic exactly. */
    private Quad search(double enough) {
        Quad best = withHeights(1 / 3.0, 2 / 3.0);
        double least = error(curve(best));
        double step = 0.1;
        for (int round = 0; round < MAX_ROUNDS && least > enough && step > 1e-3; round++) {
            Quad centre = best;
            for (int direction = 0; direction < 8; direction++) {
                double angle = direction * Math.PI / 4;
                Quad tried = withHeights(centre.a() + step * Math.cos(angle), centre.c() + step * Math.sin(angle));
                double error = error(curve(tried));
                if (error < least) {
                    best = tried;
                    least = error;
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

    private double error(DoubleUnaryOperator curve) {
        return IntStream.range(1, times.length - 1)
                .mapToDouble(i -> travel.times(curve.applyAsDouble(times[i]))
                        .minus(offsets.get(i))
                        .largest())
                .max()
                .orElse(0);
    }

    private static boolean isModerate(DoubleUnaryOperator curve) {
        return Math.abs(curve.applyAsDouble(1e-3)) <= 1e-3 * STEEPEST_START
                && IntStream.range(1, MAX_SAMPLES)
                        .allMatch(i ->
                                Math.abs(curve.applyAsDouble(i / (double) MAX_SAMPLES) - 0.5) <= 0.5 + MAX_OVERSHOOT);
    }

    private static DoubleUnaryOperator curve(Quad points) {
        Curve curve = Curves.cubicBezier(points.a(), points.b(), points.c(), points.d());
        return share -> curve.apply((float) share);
    }

    private static float rounded(double number) {
        return (float) (Math.rint(number * DIGITS) / DIGITS);
    }
}
