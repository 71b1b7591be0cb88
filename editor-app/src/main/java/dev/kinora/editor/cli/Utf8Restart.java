package dev.kinora.editor.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/**
 * Runs the program again in a UTF-8 locale when Linux has started it in the plain POSIX one, as containers and cron do.
 * There Java can open no file whose name is not ASCII, and has spoilt such arguments before {@code main} sees them. No
 * setting changes that once Java runs.
 */
final class Utf8Restart {
    private static final String POSIX_CHARSET = "ANSI_X3.4-1968";

    /** Marks the second process, which must not start a third where the locale is not installed. */
    private static final String RESTARTED = "KINORA_RESTARTED";

    private static final int KILLED = 137;

    private Utf8Restart() {}

    /** The exit status of the second process, or nothing if this one is to do the work. */
    @SuppressWarnings("FutureReturnValueIgnored")
    static OptionalInt runIfNeeded(String[] arguments) {
        if (System.getenv(RESTARTED) != null) {
            // A kill of the first process cannot be passed on.
            ProcessHandle.current()
                    .parent()
                    .ifPresent(first ->
                            first.onExit().thenRun(() -> Runtime.getRuntime().halt(KILLED)));
            return OptionalInt.empty();
        }
        if (!POSIX_CHARSET.equals(System.getProperty("sun.jnu.encoding")) || namesOpenDescriptor(arguments)) {
            return OptionalInt.empty();
        }
        try {
            return OptionalInt.of(await(restart()));
        } catch (IOException noShell) {
            // Names in ASCII still work here.
            return OptionalInt.empty();
        }
    }

    /** A second process would not inherit what a shell's {@code <(...)} names. */
    private static boolean namesOpenDescriptor(String[] arguments) {
        return Arrays.stream(arguments).anyMatch(argument -> argument.startsWith("/dev/fd/"));
    }

    /** Java would spoil the arguments once more on the way out, so they travel as escapes that a shell turns back. */
    private static Process restart() throws IOException {
        StringBuilder words = new StringBuilder();
        String call = Files.readString(Path.of("/proc/self/cmdline"), StandardCharsets.ISO_8859_1);
        for (String word : call.substring(0, call.length() - 1).split("\0", -1)) {
            words.append(" '").append(word.replace("'", "'\\''")).append('\'');
        }
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "eval \"exec $(printf %b \"$@\")\"", "sh"));
        // In pieces, since the length of one argument is limited.
        for (String piece : words.toString().split("(?= ')", -1)) {
            command.add(escaped(piece));
        }
        ProcessBuilder second = new ProcessBuilder(command).inheritIO();
        second.environment().put("LC_ALL", "C.UTF-8");
        second.environment().put(RESTARTED, "1");
        // With this, the launcher of the packaged app would take the arguments for Java's own.
        second.environment().remove("_JPACKAGE_LAUNCHER");
        return second.start();
    }

    private static String escaped(String bytes) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < bytes.length(); i++) {
            char next = bytes.charAt(i);
            if (next > 127 || next == '\\') {
                text.append("\\0").append(Integer.toOctalString(next));
            } else {
                text.append(next);
            }
        }
        return text.toString();
    }

    private static int await(Process second) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            second.destroy();
            second.onExit().join();
        }));
        return second.onExit().join().exitValue();
    }
}
