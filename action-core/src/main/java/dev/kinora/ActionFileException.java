package dev.kinora;

import java.io.IOException;

/**
 * A file that cannot be played. The message has a line for each of its first errors, such as {@code
 * popup.actions.json:14: missing-target: there is no node "coin"}.
 */
public final class ActionFileException extends IOException {
    private static final long serialVersionUID = 1;

    /** The line of the first error. */
    private final int line;

    /** The code of the first error. */
    private final String code;

    ActionFileException(String message, int line, String code) {
        super(message);
        this.line = line;
        this.code = code;
    }

    /** Returns the line of the first error, from 1. */
    public int getLine() {
        return line;
    }

    /** Returns the stable code of the first error, the one that {@code kinora check} prints. */
    public String getCode() {
        return code;
    }
}
