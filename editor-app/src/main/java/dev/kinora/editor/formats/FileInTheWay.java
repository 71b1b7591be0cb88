package dev.kinora.editor.formats;

import dev.kinora.editor.files.Diagnostic;
import java.nio.file.Path;
import java.util.Locale;

/** A file that an export replaces only if it is told to, and why. */
public record FileInTheWay(Path file, Reason reason) {
    /** Each has a code, which is also the key of its words in {@link ExportWords}. */
    public enum Reason {
        DOCUMENT("over-other-document"),
        LISTED_ART("over-listed-art"),
        SOURCE("over-source"),
        UNNAMED("over-unnamed");

        private final String code;

        Reason(String code) {
            this.code = code;
        }
    }

    /** The reason, without the file's name. */
    public String message() {
        return ExportWords.get("note." + reason.code, Locale.getDefault());
    }

    public Diagnostic refusal(String advice) {
        return new Diagnostic(file.toString(), Diagnostic.NO_LINE, true, reason.code, message(), advice, "");
    }
}
