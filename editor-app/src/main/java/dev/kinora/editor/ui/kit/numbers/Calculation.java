package dev.kinora.editor.ui.kit.numbers;

import dev.kinora.editor.edit.timeline.lanes.FrameClock;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.text.Texts;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;

/**
 * What a typed number, or a sum such as {@code (2+3)*4}, comes to.
 *
 * @param value nothing if the text has a mistake
 * @param plain whether the text is one number, with no arithmetic
 * @param mistake a sentence on what is wrong, if more can be said than that the text is no number
 */
public record Calculation(OptionalDouble value, boolean plain, Optional<String> mistake) {
    private static final Texts TEXT = Texts.of(Calculation.class);

    /** Reads a number. Any number in it may be followed by {@code unit}, which changes nothing. */
    public static Calculation ofNumber(String text, String unit) {
        return of(text, new CalculationParser(text, Map.of(unit.strip(), 1.0)), CalculationParser.Quantity::amount);
    }

    /** Reads seconds. Each number may be in {@code s}, {@code ms} or {@code f}, and frames round down as snapping does. */
    public static Calculation ofTime(String text, FrameClock clock) {
        // A sum of two units is counted in the earlier of these, so that one with frames in it ends on a frame.
        Map<String, Double> perSecond = new LinkedHashMap<>();
        perSecond.put("f", (double) clock.fps());
        perSecond.put("ms", 1000.0);
        perSecond.put("s", 1.0);
        return of(text, new CalculationParser(text, perSecond), time -> switch (time.unit()) {
            case "f" -> secondsOf(time.amount(), clock);
            case "ms" -> time.amount() / 1000;
            default -> time.amount();
        });
    }

    private static double secondsOf(double frames, FrameClock clock) {
        return frames == (int) frames ? clock.timeOf((int) frames) : Times.floor(frames / clock.fps());
    }

    private static Calculation of(
            String text, CalculationParser parser, ToDoubleFunction<CalculationParser.Quantity> meaning) {
        try {
            double value = meaning.applyAsDouble(parser.read());
            return new Calculation(OptionalDouble.of(value), parser.wasPlain(), Optional.empty());
        } catch (CalculationParser.Mistake mistake) {
            return new Calculation(
                    OptionalDouble.empty(), false, mistake.key().map(key -> TEXT.get(key, text.strip())));
        }
    }
}
