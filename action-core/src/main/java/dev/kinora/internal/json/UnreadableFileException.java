package dev.kinora.internal.json;

import dev.kinora.internal.text.Wording;
import java.util.Arrays;
import java.util.Locale;

/** A file from which no document can be made at all. Lesser faults stay in the document, for the checker to find. */
public final class UnreadableFileException extends Exception {
    private static final long serialVersionUID = 1;

    private static final Wording WORDS = new Wording(UnreadableFileException.class.getPackageName() + ".faults");

    private final String code;
    private final int line;
    private final int column;
    private final String key;
    private final String[] details;

    /** {@code key} and {@code details} word the cause, from this package's {@code faults.properties}. */
    UnreadableFileException(String code, int line, String key, Object... details) {
        this(code, line, 0, key, details);
    }

    private UnreadableFileException(String code, int line, int column, String key, Object[] details) {
        this.code = code;
        this.line = line;
        this.column = column;
        this.key = key;
        this.details = Arrays.stream(details).map(String::valueOf).toArray(String[]::new);
    }

    static UnreadableFileException broken(int line, int column, String key, Object... details) {
        return new UnreadableFileException("broken-json", line, column, key, details);
    }

    public String message(Locale locale) {
        String cause = WORDS.get(locale, key, (Object[]) details);
        return column == 0 ? cause : WORDS.get(locale, "broken", column, cause);
    }

    /** In English, as all that a game or a script reads. */
    @Override
    public String getMessage() {
        return message(Locale.ROOT);
    }

    /** The stable name of this kind of fault. */
    public String code() {
        return code;
    }

    /** The line of the fault, from 1. */
    public int line() {
        return line;
    }
}
