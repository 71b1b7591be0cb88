package dev.kinora.editor.ui.kit;

import dev.kinora.editor.edit.timeline.lanes.FrameClock;
import dev.kinora.editor.ui.kit.numbers.Calculation;
import dev.kinora.engine.Vec2;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.OptionalDouble;

/** Numbers and times as the editor shows them and as people type them. */
public final class NumberText {
    private static final int DECIMALS = 4;
    private static final MathContext FLOAT_DIGITS = new MathContext(6);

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

    /** Reads a number with a decimal point or comma, or arithmetic on such. {@code 1,000} is ambiguous, and is refused. */
    public static OptionalDouble parse(String text) {
        return Calculation.ofNumber(text, "").value();
    }

    /** Reads {@code 0.25}, {@code 0.25s}, {@code 250ms} or {@code 15f}, or arithmetic on such, as seconds. */
    public static OptionalDouble parseSeconds(String text, FrameClock clock) {
        return Calculation.ofTime(text, clock).value();
    }
}
