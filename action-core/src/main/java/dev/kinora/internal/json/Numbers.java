package dev.kinora.internal.json;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.kinora.internal.spec.Field;
import java.math.BigDecimal;
import java.util.Locale;

/** Spells floats for files, code and people. */
public final class Numbers {
    private static final float LEAST_PLAIN = 1e-7f;
    private static final float MOST_PLAIN = 1e10f;

    private Numbers() {}

    /** The shortest decimal that reads back as the same float: {@code 3}, {@code 0.1}, {@code 0.00025}. */
    public static String shortest(float value) {
        if (value == (int) value && Math.abs(value) < 1 << 24) {
            return Integer.toString((int) value);
        }
        // Before Java 19, Float.toString gives some floats a digit too many.
        String text = NumberOutput.toString(value, true);
        float size = Math.abs(value);
        boolean spellOut = text.indexOf('E') >= 0 && size >= LEAST_PLAIN && size < MOST_PLAIN;
        return spellOut ? new BigDecimal(text).stripTrailingZeros().toPlainString() : text;
    }

    /** In English, what a parameter must be to stand for a field: {@code a whole number from 0 to 255}. */
    public static String expectedFor(Field<?> field) {
        return Wanted.forParameter(field).text(Locale.ROOT);
    }
}
