package dev.kinora.editor.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.StageSpec;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenePainterTest {
    private static final int BLACK = 0xff000000;
    private static final int WHITE = 0xffffffff;

    private final Assets assets = new Assets(Conformance.FOLDER);
    private final ScenePainter painter = new ScenePainter(assets);
    private final PaintedSurface surface = new PaintedSurface(100, 100);
    private final StageSpec stage =
            StageSpec.DEFAULT.with(StageSpec.WIDTH, 100f).with(StageSpec.HEIGHT, 100f);

    private Pose pose(int frame, String nodes, String... tracks) {
        Document document = TestDocuments.of(nodes, tracks);
        return new FrameCache(assets)
                .framesOf(document, document.animations().get(0))
                .pose(frame);
    }

    private BufferedImage paint(String nodes, String... tracks) {
        painter.paintBackground(stage, ScenePainter.viewOf(stage, 1), surface);
        painter.paint(pose(5, nodes, tracks), ScenePainter.viewOf(stage, 1), surface);
        return surface.image();
    }

    private static long count(BufferedImage image, IntPredicate which) {
        return Arrays.stream(image.getRGB(0, 0, 100, 100, null, 0, 100))
                .filter(which)
                .count();
    }

    @Test
    void anEllipseFillsItsBoxButNotTheCorners() {
        BufferedImage image = paint("{'id': 'a', 'kind': 'ellipse', 'size': [100, 50], 'position': [50, 50]}");

        assertThat(List.of(image.getRGB(2, 50), image.getRGB(50, 27))).containsOnly(WHITE);
        assertThat(List.of(image.getRGB(3, 28), image.getRGB(50, 22))).containsOnly(BLACK);
    }

    @Test
    void additiveNodesAddTheirLightAndStopAtWhite() {
        BufferedImage image = paint("""
                {'id': 'a', 'kind': 'rect', 'size': [100, 100], 'position': [50, 50], 'color': '#f04000'},
                {'id': 'b', 'kind': 'rect', 'size': [20, 20], 'position': [20, 50], 'color': '#808080', 'blend': 'add'},
                {'id': 'c', 'kind': 'rect', 'size': [20, 20], 'position': [70, 50], 'color': '#0000ff', 'blend': 'add', 'opacity': 51}""");

        assertThat(image.getRGB(20, 50)).isEqualTo(0xffffc080);
        assertThat(image.getRGB(70, 50)).isEqualTo(0xfff04033);
        assertThat(image.getRGB(45, 50)).isEqualTo(0xfff04000);
    }

    @Test
    void aProgressNodeWithoutAPictureIsAWhiteSector() {
        BufferedImage image =
                paint("{'id': 'a', 'kind': 'progress', 'size': [100, 100], 'position': [50, 50], 'percent': 25}");

        assertThat(count(image, pixel -> pixel == WHITE)).isEqualTo(2500);
        assertThat(image.getRGB(98, 1)).isEqualTo(WHITE);
    }

    private static String progress(String fields) {
        return "{'id': 'a', 'kind': 'progress', 'size': [100, 100], 'position': [50, 50], 'percent': 25, " + fields
                + "}";
    }

    /** The smallest box round the white pixels, which they must fill. */
    private static Rectangle whiteBox(BufferedImage image) {
        Rectangle box = new Rectangle(-1, -1);
        IntStream.range(0, 100 * 100)
                .filter(i -> image.getRGB(i % 100, i / 100) == WHITE)
                .forEach(i -> box.add(new Rectangle(i % 100, i / 100, 1, 1)));
        assertThat(count(image, pixel -> pixel != BLACK)).isEqualTo((long) box.width * box.height);
        return box;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'reverse': true                                      |  0 |  0 |  50 |  50",
                "'midpoint': [0.2, 0.1]                               | 20 |  0 |  80 |  90",
                "'fill': 'bar', 'midpoint': [0, 0.5]                  |  0 |  0 |  25 | 100",
                "'fill': 'bar', 'midpoint': [1, 0.5]                  | 75 |  0 |  25 | 100",
                "'fill': 'bar', 'midpoint': [0, 0], 'barRate': [0, 1] |  0 | 75 | 100 |  25",
                "'fill': 'bar', 'barRate': [0.8, 0.8]                 | 30 | 30 |  40 |  40"
            })
    void progressGrowsFromItsMidpoint(String fields, int x, int y, int width, int height) {
        assertThat(whiteBox(paint(progress(fields)))).isEqualTo(new Rectangle(x, y, width, height));
    }

    @Test
    void nestedClipsLeaveWhatLiesInBothAndSpareLaterNodes() {
        String nodes = """
                {'id': 'outer', 'size': [60, 60], 'clip': true, 'children': [
                  {'id': 'inner', 'size': [80, 80], 'position': [100, 30], 'scale': [-1, 1], 'clip': true, 'children': [
                    {'id': 'a', 'kind': 'rect', 'size': [900, 900]}]}]}""";

        assertThat(whiteBox(paint(nodes))).isEqualTo(new Rectangle(20, 40, 40, 30));
        assertThat(new HitTester(assets).allAt(pose(0, nodes), new Vec2(30, 40)))
                .containsExactly(2);
        assertThat(new HitTester(assets).allAt(pose(0, nodes), new Vec2(70, 40)))
                .isEmpty();
        assertThat(whiteBox(paint(nodes + ", {'id': 'later', 'kind': 'rect', 'size': [200, 200]}")))
                .isEqualTo(new Rectangle(100, 100));
    }

    @Test
    void aClipCutsProgressToo() {
        String clipped = "{'id': 'c', 'size': [70, 80], 'clip': true, 'children': [" + progress("'z': -1") + "]}";

        assertThat(whiteBox(paint(clipped))).isEqualTo(new Rectangle(50, 20, 20, 30));
    }

    @Test
    void aLabelIsTintedAndIsNotStretchedToItsSavedSize() {
        String label =
                "{'id': 'a', 'kind': 'label', 'text': 'Hi', 'fontSize': 40, 'position': [50, 50], 'color': '#00ff00'";
        int[] natural = paint(label + "}").getRGB(0, 0, 100, 100, null, 0, 100);

        assertThat(count(surface.image(), pixel -> pixel == 0xff00ff00)).isGreaterThan(100);
        assertThat(paint(label + ", 'size': [90, 90]}").getRGB(0, 0, 100, 100, null, 0, 100))
                .isEqualTo(natural);
    }

    @Test
    void aMissingPictureCanBeSeen() {
        BufferedImage image = paint("{'id': 'a', 'kind': 'sprite', 'image': 'gone.png', 'position': [50, 50]}");

        assertThat(count(image, pixel -> pixel != BLACK)).isEqualTo(64 * 64);
    }

    @Test
    void removedAndCollapsedNodesPaintNothing() {
        BufferedImage image = paint("""
                {'id': 'a', 'children': [{'id': 'b', 'kind': 'rect', 'size': [100, 100]}]},
                {'id': 'c', 'kind': 'sprite', 'image': 'art/red.png', 'scale': 0},
                {'id': 'd', 'kind': 'label', 'text': ''}""", TestDocuments.track("a", "{'type': 'RemoveSelf'}"));

        assertThat(count(image, pixel -> pixel != BLACK)).isZero();
    }

    @Test
    void aGhostShowsOnlyTheChosenNodesInItsOwnColour() {
        Pose pose = pose(
                0,
                "{'id': 'a', 'kind': 'sprite', 'image': 'art/blue.png', 'position': [20, 50]}, {'id': 'b', 'kind': 'rect', 'size': [20, 20], 'position': [80, 50]}");

        painter.paintGhost(pose, node -> node == 0, new Rgb(255, 0, 0), 0.5, ScenePainter.viewOf(stage, 1), surface);

        int ghost = surface.image().getRGB(20, 50);
        assertThat(ghost >>> 24).isBetween(127, 128);
        assertThat(Rgb.of(ghost).red()).isGreaterThan(127);
        assertThat(ghost & 0xffff).isZero();
        assertThat(surface.image().getRGB(80, 50)).isZero();
    }
}
