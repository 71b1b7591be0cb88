package dev.kinora.editor.cli;

/** Arguments that are each well formed, but do not fit one another or the file. */
final class WrongCallException extends Exception {
    private static final long serialVersionUID = 1;

    WrongCallException(String message) {
        super(message);
    }
}
