package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BaseThemesTest {
    /** A control that Java imports or FXML makes. */
    private static final Pattern CONTROL =
            Pattern.compile("(?m)(?:import (?:javafx\\.scene|atlantafx)[a-z.]+|^ *<)([A-Z]\\w+)");

    @Test
    void dropsOnlyTheSelectorsOfUnusedControls() {
        String css = """
                /* .spinner, { */
                .button, .spinner > .text-field, .tiles { a: 1, 2; }
                .chart-bar, .label.card { b: 3; }
                """;

        assertThat(BaseThemes.withoutUnused(css).strip()).isEqualTo(".button, .tiles { a: 1, 2; }");
    }

    @Test
    void theEditorHasNoControlWhoseRulesAreDropped() throws IOException {
        Set<String> controls = new HashSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(each -> each.toString().matches(".*\\.(java|fxml)"))
                    .toList()) {
                CONTROL.matcher(Files.readString(file))
                        .results()
                        .forEach(found -> controls.add(found.group(1).toLowerCase(Locale.ROOT)));
            }
        }

        assertThat(controls).contains("treeview", "tabpane");
        assertThat(BaseThemes.UNUSED_CONTROLS)
                .noneMatch(unused -> controls.stream().anyMatch(used -> used.endsWith(unused.replace("-", ""))));
    }
}
