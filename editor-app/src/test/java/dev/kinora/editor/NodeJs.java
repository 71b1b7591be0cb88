package dev.kinora.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Runs Node. A test that needs it is skipped where it, or a package of {@code src/test/package.json}, is missing. */
public final class NodeJs {
    private static final Path MODULES = Path.of("src/test/node_modules").toAbsolutePath();
    private static final int PATIENCE_SECONDS = 180;

    /** How a run ended, with standard output and standard error together. */
    public record Result(int status, String output) {}

    private NodeJs() {}

    public static boolean has(String module) {
        return Files.isDirectory(MODULES.resolve(module));
    }

    /** The folder of an installed package. */
    public static Path module(String name) {
        assumeTrue(has(name), name + " is missing: run npm ci in editor-app/src/test");
        return MODULES.resolve(name);
    }

    /** Starts Node. Its scripts can {@code require} the installed packages wherever they lie. */
    public static Process start(ProcessBuilder.Redirect output, ProcessBuilder.Redirect errors, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of("node"), Stream.of(arguments)).toList());
        builder.environment().put("NODE_PATH", MODULES.toString());
        try {
            return builder.redirectOutput(output).redirectError(errors).start();
        } catch (IOException e) {
            return Assumptions.abort("Node is missing: " + e.getMessage());
        }
    }

    /** Runs Node to its end. */
    public static Result run(String... arguments) throws IOException, InterruptedException {
        Path log = Files.createTempFile("kinora-node", ".log");
        try {
            ProcessBuilder.Redirect toLog = ProcessBuilder.Redirect.appendTo(log.toFile());
            Process process = start(toLog, toLog, arguments);
            boolean ended = process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS);
            process.destroyForcibly();
            assertThat(ended).as("Node ends").isTrue();
            return new Result(process.exitValue(), Files.readString(log));
        } finally {
            Files.delete(log);
        }
    }
}
