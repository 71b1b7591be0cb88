package dev.kinora.editor.files;

import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.MessageException;
import java.io.IOException;
import java.nio.file.Path;

/** A file that could not be read, written or used. The message names the file, and is fit to show as it is. */
public final class BadFileException extends MessageException {
    private static final long serialVersionUID = 1;

    public BadFileException(Message message) {
        super(message);
    }

    /** For a reason that has no translation, such as the command line's own. */
    public BadFileException(Path file, String code, String reason) {
        this(FileFaults.verbatim(reason).coded(code).in(file));
    }

    public static BadFileException cannotRead(Path file, IOException cause) {
        return new BadFileException(
                FileFaults.reason(file, cause).coded("cannot-read").in(file));
    }

    @Override
    public String getMessage() {
        return message().toString();
    }
}
