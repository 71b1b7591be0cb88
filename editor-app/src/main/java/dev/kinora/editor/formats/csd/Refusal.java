package dev.kinora.editor.formats.csd;

import dev.kinora.editor.files.Diagnostic;
import java.nio.file.Path;

/** Ends the reading of a file. It is unchecked because any look at an attribute can raise it. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    Refusal(Path file, int line, String code, String cause) {
        super(cause, null, false, false);
        diagnostic = new Diagnostic(file.toString(), line, true, code, cause, "", "");
    }

    Diagnostic diagnostic() {
        return diagnostic;
    }
}
