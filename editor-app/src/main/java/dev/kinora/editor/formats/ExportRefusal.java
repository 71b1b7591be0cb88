package dev.kinora.editor.formats;

import java.util.Locale;

/** Why an export was not made, in words that are fit to show. */
public final class ExportRefusal extends Exception {
    private static final long serialVersionUID = 1;

    public ExportRefusal(String reason) {
        super(reason);
    }

    /** In the words of the note with that code. */
    public static ExportRefusal of(String code, Object... details) {
        return new ExportRefusal(ExportWords.get("note." + code, Locale.getDefault(), details));
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
