package dev.kinora.internal.spec;

import dev.kinora.easing.Curve;
import dev.kinora.easing.Curves;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One curve that an {@code Ease} may name.
 *
 * @param family {@code Sine}, {@code Back} and so on
 * @param direction {@code In}, {@code Out} or {@code InOut}; empty for a curve that is given by points
 * @param fields the fields that shape this curve
 */
public record CurveType(String family, String direction, List<Field<?>> fields, Function<ActionSpec, Curve> factory) {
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
        tuned("Back", Fields.OVERSHOOT, Curves::backIn, Curves::backOut, Curves::backInOut);
        plain("Bounce", Curves.BOUNCE_IN, Curves.BOUNCE_OUT, Curves.BOUNCE_IN_OUT);
        tuned("Elastic", Fields.PERIOD, Curves::elasticIn, Curves::elasticOut, Curves::elasticInOut);
        spring("Out", Curves::springOut);
        spring("In", Curves::springIn);
        tuned(RATE_FAMILY, Fields.RATE, Curves::in, Curves::out, Curves::inOut);
        fromPoints("Bezier", p -> Curves.bezier(p.a(), p.b(), p.c(), p.d()));
        fromPoints("CubicBezier", p -> Curves.cubicBezier(p.a(), p.b(), p.c(), p.d()));
    }

    /** Every curve: each family's directions, then the two that are given by points. */
    public static final List<CurveType> ALL = List.copyOf(BY_NAME.values());

    private static void add(
            String family, String direction, List<Field<?>> fields, Function<ActionSpec, Curve> factory) {
        BY_NAME.put(family + direction, new CurveType(family, direction, fields, factory));
    }

    private static void plain(String family, Curve in, Curve out, Curve inOut) {
        add(family, "In", List.of(), ease -> in);
        add(family, "Out", List.of(), ease -> out);
        add(family, "InOut", List.of(), ease -> inOut);
    }

    private static void tuned(
            String family,
            Field<Float> field,
            Function<Float, Curve> in,
            Function<Float, Curve> out,
            Function<Float, Curve> inOut) {
        add(family, "In", List.of(field), ease -> in.apply(ease.get(field)));
        add(family, "Out", List.of(field), ease -> out.apply(ease.get(field)));
        add(family, "InOut", List.of(field), ease -> inOut.apply(ease.get(field)));
    }

    private static void spring(String direction, BiFunction<Float, Float, Curve> curve) {
        add(
                "Spring",
                direction,
                List.of(Fields.SWINGS, Fields.DAMPING),
                ease -> curve.apply(ease.get(Fields.SWINGS), ease.get(Fields.DAMPING)));
    }

    private static void fromPoints(String name, Function<Quad, Curve> curve) {
        add(name, "", List.of(Fields.CURVE_POINTS), ease -> curve.apply(ease.get(Fields.CURVE_POINTS)));
    }

    public static Optional<CurveType> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    /** The engine's curve for an {@code Ease}, whose curve must be a known one. */
    public static Curve curveOf(ActionSpec ease) {
        return named(ease.get(Fields.CURVE)).orElseThrow().factory.apply(ease);
    }

    /** Whether an action is an {@code Ease} whose curve the engine has no class for, so that an export brings its own. */
    public static boolean isBeyondEngine(ActionSpec action) {
        String curve = action.get(Fields.CURVE);
        return curve.equals("CubicBezier") || curve.startsWith("Spring") || action.mentions(Fields.OVERSHOOT);
    }

    public String name() {
        return family + direction;
    }

    @Override
    public String toString() {
        return name();
    }
}
