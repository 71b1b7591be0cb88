package dev.kinora.editor.files;

import java.nio.file.Path;

/**
 * An error or warning, worded and placed in a file.
 *
 * @param line from 1, or {@link #NO_LINE}
 * @param advice the way out, or empty
 * @param place the JSON pointer, or empty
 */
public record Diagnostic(
        String file, int line, boolean isError, String code, String message, String advice, String place) {
    /** The line of what concerns a file as a whole. */
    public static final int NO_LINE = 0;

    public static Diagnostic error(Path file, String code, String message) {
        return new Diagnostic(file.toString(), NO_LINE, true, code, message, "", "");
    }

    public static Diagnostic warning(Path file, String code, String message) {
        return new Diagnostic(file.toString(), NO_LINE, false, code, message, "", "");
    }

    public String severity() {
        return isError ? "error" : "warning";
    }

    /** One line, {@code file:line: error code: cause (place)}, whatever the names in it hold. */
    @Override
    public String toString() {
        String text = file + (line == NO_LINE ? "" : ":" + line) + ": " + severity() + " " + code + ": " + message
                + (place.isEmpty() ? "" : " (" + place + ")");
        return text.replaceAll("\\p{Cc}", " ");
    }
}
