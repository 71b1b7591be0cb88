package dev.kinora.bench.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One way to start Kinora, always on this Java, with a home folder of its own. */
record Program(List<String> command, Path home) {
    private static final Path TARGET = Path.of("editor-app", "target").toAbsolutePath();
    private static final String JAVA_HOME = System.getProperty("java.home");

    static Program launcher() throws IOException {
        return new Program(List.of(TARGET.resolve("kinora").toString()), newFolder());
    }

    static Program bareJar() throws IOException {
        return jar(TARGET.resolve("kinora.jar"));
    }

    static Program jar(Path jar) throws IOException {
        return new Program(List.of(Path.of(JAVA_HOME, "bin", "java").toString(), "-jar", jar.toString()), newFolder());
    }

    static Path newFolder() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(Path.of("target", "bench")), "")
                .toAbsolutePath();
    }

    ProcessBuilder call(List<String> arguments) {
        List<String> words = new ArrayList<>(command);
        words.addAll(arguments);
        ProcessBuilder call = new ProcessBuilder(words)
                .directory(home.toFile())
                .redirectOutput(home.resolve("out.txt").toFile())
                .redirectError(home.resolve("err.txt").toFile());
        // In the plain C locale the first release starts Java twice, which would flatter today's.
        call.environment().putAll(Map.of("LC_ALL", "C.UTF-8", "JAVA_HOME", JAVA_HOME, "HOME", home.toString()));
        return call;
    }

    /** Returns what the command printed. */
    String run(List<String> arguments) throws IOException, InterruptedException {
        if (call(arguments).start().waitFor() != 0) {
            throw new IOException(arguments + " failed: " + Files.readString(home.resolve("err.txt")));
        }
        return Files.readString(home.resolve("out.txt"));
    }
}
