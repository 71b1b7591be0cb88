package dev.kinora.editor.formats;

import dev.kinora.internal.text.Message;
import java.nio.file.Path;

/** A file that an export replaces only if it is told to. {@code code} is that of the message that says why. */
public record FileInTheWay(Path file, String code) {

    public Message message() {
        return Exports.TEXT.error(code).in(file);
    }
}
