package dev.kinora.editor.ui.export;

/** How an export ended. */
sealed interface Outcome {
    record Written() implements Outcome {}

    record Cancelled() implements Outcome {}

    record Failed(String reason) implements Outcome {}
}
