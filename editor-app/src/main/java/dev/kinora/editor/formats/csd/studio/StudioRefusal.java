package dev.kinora.editor.formats.csd.studio;

import dev.kinora.editor.files.Diagnostic;
import java.nio.file.Path;

/** Ends the reading of a file. It is unchecked because any look at an attribute can raise it. */
public final class StudioRefusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    StudioRefusal(Path file, int line, String code, String cause) {
        super(cause, null, false, false);
        diagnostic = new Diagnostic(file.toString(), line, true, code, cause, "", "");
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
