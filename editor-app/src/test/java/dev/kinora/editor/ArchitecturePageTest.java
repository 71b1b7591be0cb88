package dev.kinora.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The architecture page and its recipes name only classes and files that exist. */
class ArchitecturePageTest {
    private static final Pattern CLASS_OR_FILE =
            Pattern.compile("`([A-Z]\\w+|[\\w/-]+(?:\\.[a-z]+)*\\.(?:properties|json|txt|ts|js|lua|h))`");

    @Test
    void everyNameLeadsToAFile() throws IOException {
        List<String> files;
        try (Stream<Path> all = Stream.of(
                        "../action-core/src",
                        "../editor-app/src/main",
                        "../editor-app/src/test/java",
                        "../editor-app/src/test/resources",
                        "../samples/cocos2d-x",
                        "../docs")
                .flatMap(ArchitecturePageTest::below)) {
            files = all.map(Path::toString).map(file -> file.replace('\\', '/')).toList();
        }
        List<String> names = CLASS_OR_FILE
                .matcher(Files.readString(Path.of("../docs/architecture.md")))
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(names)
                .hasSizeGreaterThan(50)
                .allSatisfy(name -> assertThat(files.stream()
                                .anyMatch(file -> file.endsWith("/" + name) || file.endsWith("/" + name + ".java")))
                        .as(name)
                        .isTrue());
    }

    @SuppressWarnings("StreamResourceLeak") // flatMap closes it.
    private static Stream<Path> below(String folder) {
        try {
            return Files.walk(Path.of(folder));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
