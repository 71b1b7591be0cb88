package dev.kinora.internal.spec;

import dev.kinora.easing.Curve;
import dev.kinora.easing.Curves;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One curve that an {@code Ease} may name.
 *
 * @param family {@code Sine}, {@code Back} and so on
 * @param direction {@code In}, {@code Out} or {@code InOut}; empty for a curve that is given by points
 * @param field the field that shapes this curve, if it has one
 */
public record CurveType(
        String family, String direction, Optional<Field<?>> field, Function<ActionSpec, Curve> factory) {
    /** The family of {@code In}, {@code Out} and {@code InOut}, whose names have no prefix. */
    public static final String RATE_FAMILY = "";

    private static final Map<String, CurveType> BY_NAME = new LinkedHashMap<>();

    static {
        plain("Sine", Curves.SINE_IN, Curves.SINE_OUT, Curves.SINE_IN_OUT);
        plain("Quadratic", Curves.QUADRATIC_IN, Curves.QUADRATIC_OUT, Curves.QUADRATIC_IN_OUT);
        plain("Cubic", Curves.CUBIC_IN, Curves.CUBIC_OUT, Curves.CUBIC_IN_OUT);
        plain("Quartic", Curves.QUARTIC_IN, Curves.QUARTIC_OUT, Curves.QUARTIC_IN_OUT);
        plain("Quintic", Curves.QUINTIC_IN, Curves.QUINTIC_OUT, Curves.QUINTIC_IN_OUT);
        plain("Exponential", Curves.EXPONENTIAL_IN, Curves.EXPONENTIAL_OUT, Curves.EXPONENTIAL_IN_OUT);
        plain("Circle", Curves.CIRCLE_IN, Curves.CIRCLE_OUT, Curves.CIRCLE_IN_OUT);
        plain("Back", Curves.BACK_IN, Curves.BACK_OUT, Curves.BACK_IN_OUT);
        plain("Bounce", Curves.BOUNCE_IN, Curves.BOUNCE_OUT, Curves.BOUNCE_IN_OUT);
        tuned("Elastic", Fields.PERIOD, Curves::elasticIn, Curves::elasticOut, Curves::elasticInOut);
        tuned(RATE_FAMILY, Fields.RATE, Curves::in, Curves::out, Curves::inOut);
        fromPoints("Bezier", p -> Curves.bezier(p.a(), p.b(), p.c(), p.d()));
        fromPoints("CubicBezier", p -> Curves.cubicBezier(p.a(), p.b(), p.c(), p.d()));
    }

    /** Every curve: each family's In, Out and InOut, then the two that are given by points. */
    public static final List<CurveType> ALL = List.copyOf(BY_NAME.values());

    private static void add(
            String family, String direction, @Nullable Field<?> field, Function<ActionSpec, Curve> factory) {
        BY_NAME.put(family + direction, new CurveType(family, direction, Optional.ofNullable(field), factory));
    }

    private static void plain(String family, Curve in, Curve out, Curve inOut) {
        add(family, "In", null, ease -> in);
        add(family, "Out", null, ease -> out);
        add(family, "InOut", null, ease -> inOut);
    }

    private static void tuned(
            String family,
            Field<Float> field,
            Function<Float, Curve> in,
            Function<Float, Curve> out,
            Function<Float, Curve> inOut) {
        add(family, "In", field, ease -> in.apply(ease.get(field)));
        add(family, "Out", field, ease -> out.apply(ease.get(field)));
        add(family, "InOut", field, ease -> inOut.apply(ease.get(field)));
    }

    private static void fromPoints(String name, Function<Quad, Curve> curve) {
        add(name, "", Fields.CURVE_POINTS, ease -> curve.apply(ease.get(Fields.CURVE_POINTS)));
    }

    public static Optional<CurveType> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    /** The engine's curve for an {@code Ease}, whose curve must be a known one. */
    public static Curve curveOf(ActionSpec ease) {
        return named(ease.get(Fields.CURVE)).orElseThrow().factory.apply(ease);
    }

    public String name() {
        return family + direction;
    }

    @Override
    public String toString() {
        return name();
    }
}
