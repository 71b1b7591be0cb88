package dev.kinora.editor.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every relative link of the README and the manual leads to a file, and to a heading if it names one. */
class LinksTest {
    private static final Path README = Path.of("../README.md");
    private static final Pattern LINK = Pattern.compile("]\\((?![a-z]+:)([^)]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)$");

    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../docs"))) {
            return files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    private static List<String> matches(Pattern pattern, Path page) throws IOException {
        String prose = Files.readString(page).replaceAll("(?s)```.*?```", "");
        return pattern.matcher(prose).results().map(match -> match.group(1)).toList();
    }

    /** The anchors that GitHub gives to the headings of a page. */
    private static List<String> anchors(Path page) throws IOException {
        return matches(HEADING, page).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static List<String> brokenLinks(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (String link : matches(LINK, page)) {
            String[] parts = link.split("#", 2);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            if (!Files.exists(target) || (parts.length == 2 && !anchors(target).contains(parts[1]))) {
                broken.add(link);
            }
        }
        return broken;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theLinksOfAPageResolve(Path page) throws IOException {
        assertThat(brokenLinks(page)).isEmpty();
    }

    @Test
    void theLinksOfTheReadmeResolveAndReachEveryPage() throws IOException {
        assertThat(brokenLinks(README)).isEmpty();
        assertThat(matches(LINK, README))
                .containsAll(pages().stream()
                        .map(page -> "docs/" + page.getFileName())
                        .toList());
    }

    @Test
    void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
        Path page = Files.writeString(
                folder.resolve("a.md"), "# One, two\n[a](#one-two) [b](a.md#three) [c](b.md) [d](https://example.org)");
        assertThat(brokenLinks(page)).containsExactly("a.md#three", "b.md");
    }
}
