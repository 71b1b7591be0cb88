package dev.kinora.editor.ui.export;

import dev.kinora.editor.ui.kit.InspectorNames;
import dev.kinora.internal.text.Message;
import java.util.Optional;

/** How an export ended. */
sealed interface ExportResult {
    record Written(Optional<Message> warning) implements ExportResult {
        /** What to add to the news that it was written. */
        String postscript() {
            return warning.map(note -> " — " + InspectorNames.text(note)).orElse("");
        }
    }

    record Cancelled() implements ExportResult {}

    record Failed(String reason) implements ExportResult {}
}
