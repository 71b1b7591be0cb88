package dev.kinora.editor.ui.kit;

import dev.kinora.editor.edit.timeline.lanes.FrameClock;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.engine.Vec2;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers and times as the editor shows them and as people type them. */
public final class NumberText {
    private static final int DECIMALS = 4;
    private static final MathContext FLOAT_DIGITS = new MathContext(6);
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)");
    private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
    private static final Pattern WITH_UNIT = Pattern.compile("(?is)(.*?)(ms|s|f|)");

    private NumberText() {}

    /** Formats with at most four decimals, and without a float's rounding error. */
    public static String format(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        BigDecimal rounded = Math.abs(value) < 1e6
                ? exact.round(FLOAT_DIGITS).setScale(DECIMALS, RoundingMode.HALF_UP)
                : exact.setScale(0, RoundingMode.HALF_UP);
        return rounded.stripTrailingZeros().toPlainString();
    }

    public static String format(Vec2 pair) {
        return format(pair.x()) + ", " + format(pair.y());
    }

    /** Reads a plain number with a decimal point or comma. {@code 1,000} is ambiguous, and is refused. */
    public static OptionalDouble parse(String text) {
        String number = text.strip();
        if (!NUMBER.matcher(number).matches() || THOUSANDS.matcher(number).matches()) {
            return OptionalDouble.empty();
        }
        double value = Double.parseDouble(number.replace(',', '.'));
        return Float.isFinite((float) value) ? OptionalDouble.of(value) : OptionalDouble.empty();
    }

    /** Reads {@code 0.25}, {@code 0.25s}, {@code 250ms} or {@code 15f} as seconds. Frames round down, as snapping does. */
    public static OptionalDouble parseSeconds(String text, FrameClock clock) {
        Matcher parts = WITH_UNIT.matcher(text.strip());
        OptionalDouble number = parts.matches() ? parse(parts.group(1)) : OptionalDouble.empty();
        if (number.isEmpty()) {
            return number;
        }
        return switch (parts.group(2).toLowerCase(Locale.ROOT)) {
            case "ms" -> OptionalDouble.of(number.getAsDouble() / 1000);
            case "f" -> OptionalDouble.of(secondsOf(number.getAsDouble(), clock));
            default -> number;
        };
    }

    private static double secondsOf(double frames, FrameClock clock) {
        return frames == (int) frames ? clock.timeOf((int) frames) : Times.floor(frames / clock.fps());
    }
}
