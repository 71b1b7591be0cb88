package dev.kinora.editor.formats;

import dev.kinora.internal.check.Location;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Something that an export loses or changes, or its reason to refuse.
 *
 * @param code a stable word, which is also the key of the wording in {@link ExportWords}
 * @param details what the wording mentions
 * @param block the id of the action or track concerned, or {@link Location#NO_BLOCK}
 * @param node the id of the node concerned, if no block is; else empty
 */
public record ExportNote(Weight weight, String code, List<String> details, long block, String node) {
    /** What a note does to the export. */
    public enum Weight {
        /** Only tells, as of the length given to an endless animation. */
        REMARK,
        /** The result differs from the preview, which {@code --strict} does not allow. */
        LOSS,
        /** Nothing can be written. */
        REFUSAL
    }

    /** A note on the export as a whole. */
    public static ExportNote of(Weight weight, String code, Object... details) {
        return new ExportNote(
                weight, code, Arrays.stream(details).map(String::valueOf).toList(), Location.NO_BLOCK, "");
    }

    public static ExportNote loss(String code, Object... details) {
        return of(Weight.LOSS, code, details);
    }

    public ExportNote onBlock(long id) {
        return new ExportNote(weight, code, details, id, "");
    }

    public ExportNote onNode(String id) {
        return new ExportNote(weight, code, details, Location.NO_BLOCK, id);
    }

    public String message(Locale locale) {
        return ExportWords.get("note." + code, locale, details.toArray());
    }
}
