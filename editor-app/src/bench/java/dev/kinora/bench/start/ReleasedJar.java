package dev.kinora.bench.start;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/** The jar of version 0.1.0. {@code KINORA_RELEASED_JAR} names one, or else it is built once from the git history. */
final class ReleasedJar {
    private static final String COMMIT = "4fce1ef";
    private static final Path SOURCE = Path.of("target", "bench", COMMIT).toAbsolutePath();

    private ReleasedJar() {}

    static Path path() throws IOException, InterruptedException {
        String named = System.getenv().getOrDefault("KINORA_RELEASED_JAR", "");
        if (!named.isEmpty()) {
            return Path.of(named).toAbsolutePath();
        }
        Path jar = SOURCE.resolve("editor-app/target/kinora.jar");
        Files.createDirectories(SOURCE);
        // Both sides of a benchmark may ask at once.
        try (FileChannel turn =
                FileChannel.open(SOURCE.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            turn.lock();
            if (!Files.exists(jar)) {
                run(Path.of("."), "git", "archive", "--output=" + SOURCE.resolve("source.tar"), COMMIT);
                run(SOURCE, "tar", "-xf", "source.tar");
                run(SOURCE, "mvn", "-B", "-Pquick", "-Dmaven.test.skip", "-pl", "editor-app", "-am", "package");
            }
        }
        return jar;
    }

    /** Unpacks the samples that it carries, and returns their folder. */
    static Path samples() throws IOException, InterruptedException {
        Path folder = Program.newFolder().resolve("samples");
        try (FileSystem jar = FileSystems.newFileSystem(path())) {
            Path samples = jar.getPath("dev/kinora/editor/samples");
            try (Stream<Path> files = Files.walk(samples)) {
                for (Path file : files.toList()) {
                    Files.copy(file, folder.resolve(samples.relativize(file).toString()));
                }
            }
        }
        return folder;
    }

    private static void run(Path folder, String... command) throws IOException, InterruptedException {
        Path log = SOURCE.resolve("build.log");
        ProcessBuilder step = new ProcessBuilder(command).directory(folder.toFile());
        if (step.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor() != 0) {
            throw new IOException(List.of(command) + " failed: see " + log + ", or set -Dbench.releasedJar");
        }
    }
}
