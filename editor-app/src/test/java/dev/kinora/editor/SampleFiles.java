package dev.kinora.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The documents in {@code samples/}. */
public final class SampleFiles {
    public static final Path FOLDER = Path.of("../samples");

    private SampleFiles() {}

    public static List<Path> all() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.filter(file -> file.toString().endsWith(".kinora.json"))
                    .sorted()
                    .toList();
        }
    }
}
