package dev.kinora.internal.json;

import dev.kinora.internal.text.MessageException;
import dev.kinora.internal.text.Texts;
import java.util.Locale;

/** A file from which no document can be made at all. Lesser faults stay in the document, for the checker to find. */
public final class UnreadableFileException extends MessageException {
    private static final long serialVersionUID = 1;
    static final Texts TEXT = Texts.named(UnreadableFileException.class.getPackageName() + ".faults");

    UnreadableFileException(String code, int line, String key, Object... details) {
        super(TEXT.error(key, details).coded(code).onLine(line));
    }

    /** In English, as all that a game or a script reads. */
    @Override
    public String getMessage() {
        return message().text(Locale.ROOT);
    }

    /** The line of the fault, from 1. */
    public int line() {
        return message().place().line();
    }
}
