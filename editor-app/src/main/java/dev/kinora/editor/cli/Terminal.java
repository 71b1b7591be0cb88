package dev.kinora.editor.cli;

import dev.kinora.internal.text.Message;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * The two streams of a command: its result, and what it has to say.
 *
 * @param isWatched whether someone sees the messages as they come, so that progress is worth showing
 */
record Terminal(OutputStream out, PrintWriter errors, boolean isWatched, Charset messages) {
    private static final int FILE_TYPE = 0xf000;
    private static final int CHARACTER_DEVICE = 0x2000;

    Terminal(OutputStream out, OutputStream err, boolean isWatched, Charset messages) {
        this(out, new PrintWriter(new OutputStreamWriter(err, messages), true), isWatched, messages);
    }

    /** This process's own streams. {@code System.out} would hide a full disk, and would encode results by the locale. */
    @SuppressWarnings("SystemConsoleNull")
    static Terminal ofProcess() {
        // A Windows console shows bytes by its code page, which is seldom UTF-8.
        Console console = System.getProperty("os.name").startsWith("Windows") ? System.console() : null;
        return new Terminal(
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                standardErrorIsScreen(),
                console == null ? StandardCharsets.UTF_8 : console.charset());
    }

    /** Whether this process's standard error goes to a screen rather than a file or a pipe. */
    // Java 17 has no Console.isTerminal, and has a console only on a terminal.
    @SuppressWarnings("SystemConsoleNull")
    private static boolean standardErrorIsScreen() {
        try {
            // A console says nothing of standard error, so it is only for systems that cannot be asked.
            return ((int) Files.getAttribute(Path.of("/dev/stderr"), "unix:mode") & FILE_TYPE) == CHARACTER_DEVICE;
        } catch (IOException | UnsupportedOperationException e) {
            return System.console() != null;
        }
    }

    /** A buffered writer for the result, which the caller flushes. */
    Writer text() {
        return new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16);
    }

    /** Prints a line of the result that is meant for a person. */
    void conclude(String line) throws IOException {
        out.write((line + "\n").getBytes(messages));
    }

    void say(String message) {
        errors.println("kinora: " + message);
    }

    void report(Message message) {
        errors.println(message.report(Locale.ROOT));
        String advice = message.advice(Locale.ROOT);
        if (!advice.isEmpty()) {
            errors.println("    " + advice.replaceAll("\\p{Cc}", " "));
        }
    }
}
