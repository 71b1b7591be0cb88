package dev.kinora.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.internal.spec.NodeKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What keeps a new kind of node cheap to add, where the compiler cannot. */
class NodeKindsTest {
    private static final String NAMES =
            Arrays.stream(NodeKind.values()).map(NodeKind::name).collect(Collectors.joining("|"));
    private static final String KIND = "(?<![\\w.])(NodeKind\\.)?(" + NAMES + ")\\b";
    private static final Pattern COMPARISON =
            Pattern.compile("([=!]=|equals\\()\\s*" + KIND + "|" + KIND + "\\s*([=!]=|\\.equals\\()");

    /** Code that compares kinds is silently wrong for the next one. It should ask the descriptor, or switch. */
    @Test
    void atMostFivePlacesCompareAKind() throws IOException {
        List<String> found = new ArrayList<>();
        for (String module : List.of("../action-core", "../editor-app")) {
            try (Stream<Path> files = Files.walk(Path.of(module, "src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    String source = Files.readString(file);
                    if (source.contains("NodeKind")) {
                        COMPARISON
                                .matcher(source)
                                .results()
                                .forEach(hit -> found.add(file.getFileName() + ": " + hit.group()));
                    }
                }
            }
        }
        assertThat(found).hasSizeLessThanOrEqualTo(5);
    }

    @Test
    void everyWayToCompareIsCounted() {
        assertThat(List.of(
                        "a == NodeKind.RECT",
                        "NodeKind.NODE != a",
                        "this == LABEL",
                        "a.equals(NodeKind.RECT)",
                        "NodeKind.RECT.equals(a)"))
                .allMatch(COMPARISON.asPredicate());
        assertThat("a == FieldKind.NODE").doesNotContainPattern(COMPARISON);
    }

    @ParameterizedTest
    @EnumSource
    void hasAnIconAndATitle(NodeKind kind) {
        assertThat(ActionStyle.icon(kind)).startsWith("mdi2");
        assertThat(ActionStyle.title(kind)).isNotBlank().doesNotContain("kind.");
    }
}
