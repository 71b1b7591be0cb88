package dev.kinora.editor.formats.code.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.NodeFields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** Holds imported tweens to what Cocos Creator's own tween modules did with the same code. */
class TweenTracesTest {
    private static final Path FOLDER = Path.of("src/test/resources/dev/kinora/editor/formats/code/reading");

    private static final Map<String, Double> AT_REST = Map.of(
            "x", 480.0, "y", 320.0, "rotation", 0.0, "scaleX", 1.0, "scaleY", 1.0, "opacity", 255.0, "skewX", 0.0);

    /** Each chain with the lines of its trace. */
    static List<List<String>> chains() throws IOException {
        return Stream.of(Files.readString(FOLDER.resolve("tween-traces.txt")).split("\\R\\R"))
                .skip(1)
                .map(block -> block.lines().toList())
                .toList();
    }

    private static double valueAt(Document document, FrameCache cache, int frame, String column) {
        var pose = cache.framesOf(document, document.animations().get(0)).poseWithoutParticles(frame);
        int node = document.nodes().indexOf("n");
        return switch (column) {
            case "x" -> pose.get(node, NodeFields.POSITION).x();
            case "y" -> pose.get(node, NodeFields.POSITION).y();
            case "rotation" -> pose.get(node, NodeFields.ROTATION).x();
            case "scaleX" -> pose.get(node, NodeFields.SCALE).x();
            case "scaleY" -> pose.get(node, NodeFields.SCALE).y();
            case "skewX" -> pose.get(node, NodeFields.SKEW).x();
            default -> pose.get(node, NodeFields.OPACITY);
        };
    }

    @Test
    void everyChainPlaysAsInCreator() throws IOException {
        SoftAssertions softly = new SoftAssertions();
        assertThat(chains()).hasSizeGreaterThan(30);
        for (List<String> chain : chains()) {
            Snippet read = Snippet.of(chain.get(0), SourceLanguage.JS);
            Document document = read.document()
                    .withNodes(read.document()
                            .nodes()
                            .update("n", node -> node.with(NodeFields.POSITION, new Vec2(480, 320))));
            FrameCache cache = new FrameCache(new Assets(FOLDER));
            softly.assertThat(read.codes()).as(chain.get(0)).isEmpty();
            AT_REST.forEach((column, rest) -> {
                Optional<String[]> row = chain.stream()
                        .filter(line -> line.startsWith(column + " "))
                        .map(line -> line.split(" "))
                        .findFirst();
                // The engine's opacity is a whole number.
                double tolerance = column.equals("opacity") ? 1.01 : 0.01;
                softly.assertThat(IntStream.rangeClosed(0, 20)
                                .mapToDouble(sample -> valueAt(document, cache, 1 + 6 * sample, column))
                                .toArray())
                        .as("%s of %s as %s", column, chain.get(0), read.tracks())
                        .containsExactly(
                                IntStream.rangeClosed(1, 21)
                                        .mapToDouble(sample -> row.map(cells -> Double.parseDouble(cells[sample]))
                                                .orElse(rest))
                                        .toArray(),
                                within(tolerance));
            });
        }
        softly.assertAll();
    }

    @Test
    void everyEasingIsExactOrNearAndNoted() throws IOException {
        List<String> lines = Files.readAllLines(FOLDER.resolve("tween-easings.txt"));
        assertThat(lines).hasSize(45);
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split(" ", -1);
            Snippet read = Snippet.of("tween(n).by(1, {x: 1}, {easing: '" + cells[0] + "'}).start()");
            ActionSpec action =
                    read.document().animations().get(0).tracks().get(0).action();
            double error = IntStream.rangeClosed(1, 20)
                    .mapToDouble(step -> Math.abs(Double.parseDouble(cells[step])
                            - (action.is(Catalog.EASE)
                                    ? CurveType.curveOf(action).apply(step / 20f)
                                    : step / 20f)))
                    .max()
                    .orElseThrow();

            assertThat(read.codes()).as(cells[0]).isEqualTo(error < 1e-4 ? List.of() : List.of("1 nearest-easing"));
            assertThat(error).as(cells[0]).isLessThan(cells[0].matches("(bounce|elastic)OutIn") ? 0.14 : 0.02);
        }
    }
}
