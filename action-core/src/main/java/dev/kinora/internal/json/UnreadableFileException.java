package dev.kinora.internal.json;

/** A file from which no document can be made at all. Lesser faults stay in the document, for the checker to find. */
public final class UnreadableFileException extends Exception {
    private static final long serialVersionUID = 1;

    private final String code;
    private final int line;

    UnreadableFileException(String code, int line, String cause) {
        super(cause);
        this.code = code;
        this.line = line;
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
