package dev.kinora.editor.cli;

import dev.kinora.editor.files.Diagnostic;
import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;

/** The two streams of a command: its result, and what it has to say. */
final class Terminal {
    private final OutputStream out;
    private final PrintWriter errors;

    Terminal(OutputStream out, OutputStream err) {
        this.out = out;
        this.errors = new PrintWriter(new OutputStreamWriter(err, StandardCharsets.UTF_8), true);
    }

    OutputStream out() {
        return out;
    }

    /** A buffered writer for the result, which the caller flushes. */
    Writer text() {
        return new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16);
    }

    PrintWriter errors() {
        return errors;
    }

    void say(String message) {
        errors.println("kinora: " + message);
    }

    void report(Diagnostic diagnostic) {
        errors.println(diagnostic);
        if (!diagnostic.advice().isEmpty()) {
            errors.println("    " + diagnostic.advice().replaceAll("\\p{Cc}", " "));
        }
    }
}
