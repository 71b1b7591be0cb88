package dev.kinora.editor.files;

/** A file that could not be read, written or used. The message is fit to show as it is. */
public final class BadFileException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    public BadFileException(Diagnostic diagnostic) {
        super(diagnostic.toString());
        this.diagnostic = diagnostic;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
