package dev.kinora.editor.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.recording.Pose;
import dev.kinora.editor.recording.Recorder;
import dev.kinora.engine.Rgb;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.StageSpec;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

class ScenePainterTest {
    private static final int BLACK = 0xff000000;
    private static final int WHITE = 0xffffffff;

    private final Assets assets = new Assets(Conformance.FOLDER);
    private final ScenePainter painter = new ScenePainter(assets);
    private final Java2dSurface surface = new Java2dSurface(100, 100);
    private final StageSpec stage =
            StageSpec.DEFAULT.with(StageSpec.WIDTH, 100f).with(StageSpec.HEIGHT, 100f);

    private Pose pose(int frame, String nodes, String... tracks) {
        Document document = TestDocuments.of(nodes, tracks);
        return new Recorder(assets)
                .record(document, document.animations().get(0))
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
