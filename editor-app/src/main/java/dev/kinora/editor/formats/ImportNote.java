package dev.kinora.editor.formats;

import dev.kinora.editor.files.Diagnostic;
import java.nio.file.Path;

/**
 * Something that an import could not carry over as it was.
 *
 * @param file the source, which may be one that the imported file names
 * @param line from 1, or {@link Diagnostic#NO_LINE}
 * @param node the id of the node in the new document, or empty if the note concerns no one node
 * @param code a stable word for the kind of note
 */
public record ImportNote(Path file, int line, String node, String code, String cause) {
    /** The note as the warning that the command line prints. */
    public Diagnostic toDiagnostic() {
        return new Diagnostic(file.toString(), line, false, code, cause, "", node.isEmpty() ? "" : "node " + node);
    }
}
