package dev.kinora.editor.ui.kit.fields;

import dev.kinora.editor.edit.timeline.lanes.FrameClock;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.numbers.Calculation;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;

/**
 * How one number is shown, typed and dragged.
 *
 * @param step what a pixel of drag, or an arrow key, adds
 * @param unit what follows the number while it is shown; it may be typed too
 * @param reader reads an entry, given the unit
 * @param expected what an entry must be, for the message that refuses one
 */
public record NumberFormat(
        double step,
        double min,
        double max,
        boolean whole,
        String unit,
        BiFunction<String, String, Calculation> reader,
        String expected) {
    private static final Texts TEXT = Texts.of(NumberFormat.class);

    public static NumberFormat decimal(double step) {
        return new NumberFormat(
                step, -Float.MAX_VALUE, Float.MAX_VALUE, false, "", Calculation::ofNumber, TEXT.get("expected.number"));
    }

    public static NumberFormat integer(double step) {
        return new NumberFormat(
                step,
                Integer.MIN_VALUE,
                Integer.MAX_VALUE,
                true,
                "",
                Calculation::ofNumber,
                TEXT.get("expected.whole"));
    }

    /** Seconds, which may be typed as {@code 0.25}, {@code 250ms} or {@code 15f}. */
    public static NumberFormat time(FrameClock clock) {
        BiFunction<String, String, Calculation> reader = (text, unit) -> Calculation.ofTime(text, clock);
        return new NumberFormat(0.01, 0, Float.MAX_VALUE, false, " s", reader, TEXT.get("expected.time"));
    }

    /** This format within further bounds. */
    public NumberFormat between(double least, double most) {
        double newMin = Math.max(min, least);
        double newMax = Math.min(max, most);
        return new NumberFormat(step, newMin, newMax, whole, unit, reader, expected);
    }

    public NumberFormat withUnit(String shownUnit) {
        return new NumberFormat(step, min, max, whole, shownUnit, reader, expected);
    }

    String format(double value) {
        return NumberText.format(value) + unit;
    }

    /** The nearest allowed value, without the rounding error that adding steps builds up. */
    double fit(double value) {
        return Math.max(min, Math.min(max, whole ? Math.rint(value) : Math.rint(value * 1e4) / 1e4));
    }

    /** Hands a valid entry to {@code use}, or returns why it is refused. A whole number that is calculated is rounded. */
    public Optional<String> read(String entry, DoubleConsumer use) {
        String text = entry.strip();
        Calculation typed = reader.apply(text, unit);
        double exact = typed.value().orElse(0);
        double number = whole ? Math.floor(exact + 0.5) : exact;
        if (typed.value().isEmpty() || (typed.plain() && number != exact)) {
            return typed.mistake()
                    .map(mistake -> TEXT.get("refused.mistake", mistake))
                    .or(() -> Optional.of(TEXT.get("refused", text, expected)));
        }
        if (number < min || number > max) {
            return Optional.of(TEXT.get(
                    number < min ? "refused.low" : "refused.high",
                    typed.plain() ? text : text + " = " + format(number),
                    NumberText.format(number < min ? min : max)));
        }
        use.accept(number);
        return Optional.empty();
    }
}
