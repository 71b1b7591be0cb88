package dev.kinora.editor.ui.export;

import dev.kinora.editor.formats.ExportNote;
import java.util.Locale;
import java.util.Optional;

/** How an export ended. */
sealed interface ExportResult {
    record Written(Optional<ExportNote> warning) implements ExportResult {
        /** What to add to the news that it was written. */
        String postscript() {
            return warning.map(note -> " — " + note.message(Locale.getDefault()))
                    .orElse("");
        }
    }

    record Cancelled() implements ExportResult {}

    record Failed(String reason) implements ExportResult {}
}
