package dev.kinora.editor.formats.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kinora.editor.formats.ImportOptions;
import dev.kinora.editor.formats.registry.Importers;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.json.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.w3c.dom.Element;

/** Other people's files, which lie beside the checkout if at all. */
class CsdCorpusTest {
    private static final Path CORPUS =
            Path.of("../../shared/corpus/studio").toAbsolutePath().normalize();

    @TestFactory
    Stream<DynamicTest> everyKeyIsMetAtItsTimeAndSoIsEveryFrameBetween() throws IOException {
        assumeTrue(Files.isDirectory(CORPUS));
        try (Stream<Path> all = Files.walk(CORPUS)) {
            List<Path> files = all.filter(file -> file.toString().endsWith(".csd"))
                    .sorted()
                    .toList();
            assertThat(files).hasSizeGreaterThanOrEqualTo(26);
            return files.stream()
                    .map(file -> DynamicTest.dynamicTest(CORPUS.relativize(file).toString(), () -> check(file)));
        }
    }

    @TestFactory
    Stream<DynamicTest> aPublishedFileGivesTheDocumentOfItsSource() throws IOException {
        Path published = CORPUS.resolveSibling("published");
        assumeTrue(Files.isDirectory(published));
        try (Stream<Path> all = Files.walk(published)) {
            List<Path> files = all.filter(file -> file.toString().endsWith(".csb"))
                    .sorted()
                    .toList();
            assertThat(files).hasSizeGreaterThanOrEqualTo(8);
            return files.stream()
                    .map(file ->
                            DynamicTest.dynamicTest(published.relativize(file).toString(), () -> compare(file)));
        }
    }

    private static void compare(Path published) throws Exception {
        Path art =
                CORPUS.resolve(published.getName(published.getNameCount() - 2)).resolve("cocosstudio");
        Path source = art.resolve(published.getFileName().toString().replace(".csb", ".csd"));
        assertThat(DocumentWriter.write(Importers.read(published, art, ImportOptions.DEFAULT.withResources(art))
                        .document()))
                .isEqualTo(DocumentWriter.write(Importers.read(source, art).document()));
    }

    private static void check(Path file) throws Exception {
        StudioComparison comparison = new StudioComparison(
                file, CORPUS.resolve(CORPUS.relativize(file).subpath(0, 2)), 1e-4);
        assertThat(comparison.differences.stream().limit(8)).isEmpty();
        List<String> unmet = new ArrayList<>();
        for (String property : StudioComparison.PROPERTIES) {
            comparison.player.keys(property).forEach((node, keys) -> {
                for (int i = 0; i < keys.size(); i++) {
                    Element key = keys.get(i);
                    if (!comparison.keysMet.contains(key)
                            && !restates(property, key, keys.get(i == 0 ? Math.min(1, keys.size() - 1) : i - 1))) {
                        unmet.add(node + " " + property + " at " + StudioPlayer.frameOf(key));
                    }
                }
            });
        }
        assertThat(unmet).isEmpty();
        // One file fades with an elastic curve, and flickers in the game too.
        assertThat(Checker.check(Importers.read(file, CORPUS).document(), PictureCheck.TRUSTING))
                .allMatch(problem -> problem.code().equals("overshoot-wraps"));
    }

    /** A key that lies outside every range is in no animation, which loses nothing if it repeats its neighbour. */
    private static boolean restates(String property, Element key, Element neighbour) {
        return switch (property) {
            case "VisibleForFrame" -> key.getAttribute("Value").equals(neighbour.getAttribute("Value"));
            case "FileData" ->
                key.getElementsByTagName("*")
                        .item(0)
                        .isEqualNode(neighbour.getElementsByTagName("*").item(0));
            default -> Arrays.equals(StudioPlayer.numbers(property, key), StudioPlayer.numbers(property, neighbour));
        };
    }
}
