package dev.kinora.internal.spec;

import dev.kinora.actions.CountText;

/** The texts of a {@code CountText} in a document. */
public final class Counts {
    private Counts() {}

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
