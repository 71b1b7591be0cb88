package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.ParameterValue;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names by which code asks for the screen's size and its corners. */
public record ScreenValues(Vec2 size) {
    private static final Set<String> SIZE_CALLS = Set.of("getVisibleSize", "getWinSize");
    private static final Pattern SIDE_NAME =
            Pattern.compile("(?i)(?:[gm]?_|[gk])?(?:visible|win|screen)_?(?:(width)|height)");
    private static final Pattern SIZE_NAME = Pattern.compile("(?i)(?:m?_|[gsm])?(?:visible|win|screen)_?size_?");

    /** The objects whose members or functions are places on the screen. */
    private static final Set<String> SCREENS = Set.of("display", "visibleRect", "VisibleRect");

    private static final Pattern POINT_NAME =
            Pattern.compile("(?i)(?:left|right|top|bottom|center|_){2,3}|(?-i:left|right|top|bottom|center|size)");

    /** The part of a named point that each of the numbers of {@code display} is. */
    private static final Map<String, String> NUMBERS = Map.of(
            "width",
            "size.x",
            "height",
            "size.y",
            "cx",
            "center.x",
            "cy",
            "center.y",
            "left",
            "left.x",
            "right",
            "right.x",
            "top",
            "top.y",
            "bottom",
            "bottom.y");

    public Derivation derivation() {
        return Derivation.from(Derivation.Source.SCREEN.fileName()).withInput(ParameterValue.of(size));
    }

    private Value screen() {
        return LinearValue.valueOf(derivation(), "screen");
    }

    public Optional<Value> call(EvaluatedCall call) {
        if (SIZE_CALLS.contains(call.name())) {
            return Optional.of(screen());
        }
        if (call.name().equals("getVisibleOrigin")) {
            return Optional.of(LinearValue.visibleOrigin());
        }
        return call.nameBack(1).equals("VisibleRect") ? point(call.name(), true) : Optional.empty();
    }

    /** What a name is that another file defines, such as {@code SCREEN_WIDTH}. */
    public Optional<Value> named(String name) {
        Matcher side = SIDE_NAME.matcher(name);
        return side.matches()
                ? Optional.of(GeometryValues.of(screen(), 2).get(side.group(1) == null ? 1 : 0))
                : Optional.empty();
    }

    /** What a member is of something that the code does not define, such as {@code display.cx} or {@code winSize.width}. */
    public Optional<Value> member(UnknownValue owner, String name) {
        if (owner.source().equals("cc") && name.equals("winSize")) {
            return Optional.of(screen());
        }
        boolean measures = name.equals("width") || name.equals("height");
        boolean isScreen = owner.isPath() && SCREENS.contains(owner.name());
        boolean isDisplay = isScreen && owner.name().equals("display");
        String number = NUMBERS.get(name);
        if (number != null
                && (isDisplay
                        || (measures
                                && (isScreen || SIZE_NAME.matcher(owner.name()).matches())))) {
            return point(number.substring(0, number.length() - 2), false)
                    .map(point -> GeometryValues.of(point, 2).get(number.endsWith("x") ? 0 : 1));
        }
        return isScreen ? point(name, !isDisplay) : Optional.empty();
    }

    private Optional<Value> point(String name, boolean fromOrigin) {
        if (!POINT_NAME.matcher(name).matches()) {
            return Optional.empty();
        }
        Parts share = name.equals("size") ? Parts.of(1, 1) : GeometryValues.cornerNamed(name);
        Value point = Arithmetic.apply("*", screen(), share, () -> name);
        return Optional.of(fromOrigin ? Arithmetic.apply("+", point, LinearValue.visibleOrigin(), () -> name) : point);
    }
}
