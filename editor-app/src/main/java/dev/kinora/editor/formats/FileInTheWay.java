package dev.kinora.editor.formats;

import dev.kinora.internal.text.Message;
import java.nio.file.Path;

/** A file that an export replaces only if it is told to, and why. */
public record FileInTheWay(Path file, Reason reason) {
    /** Each has a code, which is also the key of its words in {@link Exports#TEXT}. */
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

    public Message message() {
        return Exports.TEXT.error(reason.code).in(file);
    }
}
