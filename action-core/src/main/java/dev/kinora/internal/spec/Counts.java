package dev.kinora.internal.spec;

import dev.kinora.actions.CountText;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The texts of a {@code CountText} in a document. */
public final class Counts {
    private static final Pattern ONE_NUMBER = Pattern.compile("(?<prefix>\\D*?)(?<sign>(?<!\\p{Alpha})-)?"
            + "(?<whole>\\d{1,3}(?<separator>[,'\\h])\\d{3}(?:\\k<separator>\\d{3}){0,3}|\\d{1,15})"
            + "(?:\\.(?<fraction>\\d{1," + CountText.MAX_DECIMALS + "}))?(?<suffix>\\D*)");

    /** The number in a text, and how it is written. */
    public record Reading(float value, CountText.Style style) {
        /** What the last digit is worth. */
        public double unit() {
            return Math.pow(10, -style.decimals());
        }

        /** Whether another number stands between the same words. */
        public boolean hasWordsOf(CountText.Style other) {
            return style.prefix().equals(other.prefix()) && style.suffix().equals(other.suffix());
        }
    }

    private Counts() {}

    /** Reads a text such as {@code Score: 1,250}, if a count could show exactly that. */
    public static Optional<Reading> read(String text) {
        Matcher parts = ONE_NUMBER.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String fraction = Objects.requireNonNullElse(parts.group("fraction"), "");
        float size = Float.parseFloat(parts.group("whole").replaceAll("\\D", "") + "." + fraction);
        CountText.Style style = new CountText.Style(
                parts.group("prefix"),
                parts.group("suffix"),
                fraction.length(),
                Objects.requireNonNullElse(parts.group("separator"), ""));
        return Optional.of(new Reading(parts.group("sign") == null ? size : -size, style))
                .filter(reading -> style.format(reading.value()).equals(text));
    }

    /** The count, writing its numbers in a style. */
    public static ActionSpec styled(ActionSpec count, CountText.Style style) {
        return count.with(Fields.PREFIX, style.prefix())
                .with(Fields.SUFFIX, style.suffix())
                .with(Fields.DECIMALS, style.decimals())
                .with(Fields.SEPARATOR, style.separator());
    }

    /** Decimals out of range, which are an error in the document, are brought within it. */
    public static CountText.Style styleOf(ActionSpec count) {
        return new CountText.Style(
                count.get(Fields.PREFIX),
                count.get(Fields.SUFFIX),
                Math.max(0, Math.min(CountText.MAX_DECIMALS, count.get(Fields.DECIMALS))),
                count.get(Fields.SEPARATOR));
    }

    /** What a count shows at one end: {@link Fields#FROM} or {@link Fields#TO}. */
    public static String textAt(ActionSpec count, Field<Float> end) {
        return styleOf(count).format(count.get(end));
    }
}
