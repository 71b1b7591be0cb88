package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.easing.Curve;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Quad;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Creator's easing names, each as an {@code Ease} that holds nothing yet. */
public final class TweenEasings {
    private static final ActionSpec EASE = ActionSpec.of(Catalog.EASE);

    /** Creator's elastic curves swing more slowly than the engine's usual ones. */
    private static final float PERIOD = 0.4f;

    private static final int SAMPLES = 40;

    private static final Map<String, String> FAMILIES = Map.of(
            "quad", "Quadratic",
            "cubic", "Cubic",
            "quart", "Quartic",
            "quint", "Quintic",
            "sine", "Sine",
            "expo", "Exponential",
            "circ", "Circle",
            "back", "Back",
            "bounce", "Bounce",
            "elastic", "Elastic");

    /** Creator 3 also takes the names of tween.js, such as {@code Sinusoidal-InOut}. */
    private static final Pattern LONG_NAME =
            Pattern.compile("(?:(Quad|Quart|Quint|Expo|Circ)(?:ratic|ic|nential|ular)|(\\w+))-(\\w+)");

    private static final Map<String, ActionSpec> EXACT = new HashMap<>(Map.of(
            "smooth", heights(0, 1, 1),
            "cubicOutIn", heights(1, 0, 1),
            "constant", heights(0, 0, 0)));

    /** Fitted for the least largest error: under 0.02, but 0.1 for the bounces and 0.14 for the swings. */
    private static final Map<String, ActionSpec> NEAREST = Map.ofEntries(
            Map.entry("expoIn", EASE.withCurve("ExponentialIn")),
            Map.entry("fade", symmetric(0.44f, -0.06f)),
            Map.entry("quadOutIn", symmetric(0.48f, 0.92f)),
            Map.entry("quartOutIn", symmetric(0.24f, 1.04f)),
            Map.entry("quintOutIn", symmetric(0.19f, 1.09f)),
            Map.entry("sineOutIn", symmetric(0.59f, 0.95f)),
            Map.entry("expoOutIn", symmetric(0.12f, 1.09f)),
            Map.entry("circOutIn", symmetric(0.04f, 0.79f)),
            Map.entry("backOutIn", symmetric(0.24f, 1.29f)),
            Map.entry("bounceOutIn", symmetric(0.42f, 1.1f)),
            Map.entry("elasticOutIn", symmetric(0.01f, 1.53f)));

    /** The curves that overshoot, cut off at 0 and 1. */
    private static final Map<String, ActionSpec> CUT_OFF = Map.of(
            "BackIn", handles(0.92f, 0, 0.71f, 0.01f),
            "BackOut", handles(0.29f, 0.99f, 0.08f, 1),
            "BackInOut", symmetric(0.93f, 0),
            "ElasticIn", handles(1, 0, 0.94f, 0.02f),
            "ElasticOut", handles(0.06f, 0.98f, 0, 1),
            "ElasticInOut", symmetric(1, 0));

    static {
        FAMILIES.forEach((prefix, family) -> {
            for (String direction : List.of("In", "Out", "InOut")) {
                ActionSpec ease = EASE.withCurve(family + direction);
                EXACT.put(prefix + direction, family.equals("Elastic") ? ease.with(Fields.PERIOD, PERIOD) : ease);
            }
        });
    }

    private TweenEasings() {}

    private static ActionSpec heights(float second, float third, float last) {
        return EASE.withCurve("Bezier").with(Fields.CURVE_POINTS, new Quad(0, second, third, last));
    }

    private static ActionSpec handles(float x1, float y1, float x2, float y2) {
        return EASE.withCurve("CubicBezier").with(Fields.CURVE_POINTS, new Quad(x1, y1, x2, y2));
    }

    private static ActionSpec symmetric(float x, float y) {
        return handles(x, y, Math.round(100 - 100 * x) / 100f, Math.round(100 - 100 * y) / 100f);
    }

    public static Optional<ActionSpec> named(String name) {
        return Optional.ofNullable(EXACT.get(name));
    }

    /** The ease for the value of an {@code easing} option: a name, or one of the functions of {@code easing}. */
    static Optional<ActionSpec> of(Value given, CodeNotes notes, int line) {
        if (given instanceof Value.Curve curve) {
            return Optional.of(curve.ease()).filter(ease -> ease.is(Catalog.EASE));
        }
        String name = given instanceof Text text
                ? shortName(text.value())
                : given instanceof UnknownValue unknown && unknown.source().matches("(.*\\.)?easing\\.\\w+")
                        ? unknown.source().replaceFirst(".*\\.", "")
                        : "?";
        if (given instanceof Nil || name.isEmpty() || name.startsWith("linear")) {
            return Optional.empty();
        }
        ActionSpec nearest = NEAREST.get(name);
        if (nearest != null) {
            notes.add(line, "nearest-easing", name);
            return Optional.of(nearest);
        }
        if (!EXACT.containsKey(name)) {
            notes.add(line, given instanceof Text ? "no-such-easing" : "own-easing", GeometryValues.describe(given));
        }
        return named(name);
    }

    private static String shortName(String name) {
        Matcher parts = LONG_NAME.matcher(name);
        String joined = parts.matches()
                ? Objects.requireNonNullElse(parts.group(1), parts.group(2)).replace("Sinusoidal", "Sine")
                        + parts.group(3)
                : name;
        return joined.isEmpty() ? "" : Character.toLowerCase(joined.charAt(0)) + joined.substring(1);
    }

    /**
     * The ease to take instead, if this one takes a value out of 0 to 255. Creator stops it there, where the engine
     * would wrap it round.
     */
    static Optional<ActionSpec> cutOff(ActionSpec ease, double from, double to) {
        Curve curve = CurveType.curveOf(ease);
        boolean leaves = IntStream.range(1, SAMPLES)
                .mapToDouble(sample -> from + (to - from) * curve.apply((float) sample / SAMPLES))
                .anyMatch(value -> value <= -1 || value >= 256);
        return leaves ? Optional.ofNullable(CUT_OFF.get(ease.get(Fields.CURVE))) : Optional.empty();
    }
}
