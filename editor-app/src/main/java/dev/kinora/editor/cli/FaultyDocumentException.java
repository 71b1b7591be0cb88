package dev.kinora.editor.cli;

/** Stops a command whose document has errors, after they have been reported. */
final class FaultyDocumentException extends Exception {
    private static final long serialVersionUID = 1;
}
