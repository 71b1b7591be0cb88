package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.internal.text.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.testfx.api.FxToolkit;

/** A card reads its file only when it is opened, so nothing else would find a broken one before a user does. */
class FxmlTest {
    private static final Path SOURCE = Path.of("src/main/java");

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    static List<Path> layouts() throws IOException {
        return files(Path.of("src/main/resources"), ".fxml");
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void loadsInBothLanguages(Path layout) throws Exception {
        String fxml = Files.readString(layout);
        Path owner = ownerOf(layout);
        String className =
                SOURCE.relativize(owner).toString().replace(".java", "").replaceAll("[/\\\\]", ".");
        for (Locale language : List.of(Locale.ENGLISH, Locale.SIMPLIFIED_CHINESE)) {
            Texts texts = Texts.of(Class.forName(className)).in(language);
            FXMLLoader loader = new FXMLLoader(layout.toUri().toURL(), texts.bundle());
            for (String type : matches("<fx:root [^>]*type=\"(\\w+)\"", fxml)) {
                loader.setRoot(Class.forName("javafx.scene.layout." + type)
                        .getConstructor()
                        .newInstance());
            }

            Parent root = UiThread.call(loader::load);

            assertThat(root.getChildrenUnmodifiable()).isNotEmpty();
            for (String key : matches("\"%([\\w.]+)\"", fxml)) {
                // FXML takes the text as it stands: it fills in no argument, and does not write Cmd for macOS.
                assertThat(texts.bundle().getString(key)).as(key).doesNotContain("{", "Ctrl+");
            }
        }
    }

    private static Path ownerOf(Path layout) throws IOException {
        Path folder = SOURCE.resolve(layout.subpath(3, layout.getNameCount() - 1));
        for (Path file : files(folder, ".java")) {
            if (Files.readString(file).contains("\"" + layout.getFileName() + "\"")) {
                return file;
            }
        }
        throw new AssertionError("no class loads " + layout);
    }

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().endsWith(ending)).sorted().toList();
        }
    }
}
