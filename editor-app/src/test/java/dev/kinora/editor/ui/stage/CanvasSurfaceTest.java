package dev.kinora.editor.ui.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.paint.FramePainter;
import dev.kinora.editor.paint.PictureComparison;
import dev.kinora.editor.paint.ScenePainter;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.ui.kit.PixelImages;
import dev.kinora.editor.ui.stage.painting.CanvasSurface;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.StageSpec;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.testfx.framework.junit5.ApplicationTest;

/** The canvas and the exported picture show the same, but for the pixels on an edge. */
class CanvasSurfaceTest extends ApplicationTest {
    private static final int SIDE = 160;
    private static final String GROUND =
            "{'id': 'ground', 'kind': 'rect', 'size': [160, 80], 'anchor': [0, 0], 'color': '#c06030', 'opacity': 170}";
    private static final String PICTURE = "'image': 'art.png', 'position': [80, 80], ";

    @TempDir
    Path folder;

    @BeforeEach
    void drawArt() throws IOException {
        BufferedImage art = new BufferedImage(48, 48, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = Pixels.smoothGraphics(art);
        graphics.setPaint(new GradientPaint(0, 0, Color.CYAN, 48, 48, new Color(255, 200, 0, 120)));
        graphics.fillRoundRect(1, 1, 46, 46, 24, 24);
        ImageIO.write(art, "png", folder.resolve("art.png").toFile());
        Files.writeString(folder.resolve("a.fnt"), """
                common lineHeight=30
                page id=0 file="art.png"
                char id=65 x=0 y=0 width=24 height=24 xoffset=0 yoffset=2 xadvance=28
                kerning first=65 second=65 amount=-2""");
    }

    static Stream<String> scenes() {
        return Stream.of(
                "'kind': 'sprite', " + PICTURE + "'size': [90, 90], 'blend': [770, 1], 'opacity': 160",
                "'kind': 'sprite', " + PICTURE + "'size': [90, 90], 'blend': [770, 771], 'opacity': 160",
                "'kind': 'ellipse', 'position': [80, 80], 'size': [90, 60], 'blend': [770, 1], 'opacity': 140",
                "'kind': 'sprite', " + PICTURE + "'size': [90, 90], 'blend': 'add', 'opacity': 160, 'color': '#80ff80'",
                "'kind': 'ellipse', 'position': [80, 80], 'size': [90, 60], 'blend': 'add', 'color': '#f060c0', 'opacity': 140",
                "'kind': 'sprite', " + PICTURE
                        + "'size': [130, 70], 'slice': [14, 14, 20, 20], 'rotation': 15, 'opacity': 200",
                "'kind': 'progress', " + PICTURE + "'size': [120, 120], 'percent': 65, 'reverse': true, 'blend': 'add'",
                "'kind': 'progress', " + PICTURE
                        + "'size': [140, 40], 'percent': 60, 'fill': 'bar', 'midpoint': [0, 0]",
                "'size': [90, 60], 'position': [30, 60], 'rotation': 20, 'clip': true, 'children': ["
                        + "{'id': 'b', 'kind': 'sprite', 'image': 'art.png', 'size': [120, 120], 'blend': 'add'},"
                        + "{'id': 'c', 'size': [80, 80], 'position': [50, 20], 'clip': true, 'children': ["
                        + "{'id': 'd', 'kind': 'ellipse', 'size': [70, 70], 'position': [10, 10], 'opacity': 150}]}]",
                "'kind': 'label', 'text': 'AAA\\nA', 'font': 'a.fnt', 'align': 'center', 'position': [80, 80]",
                "'kind': 'label', 'text': 'Big win 中文', 'fontSize': 36, 'outline': 3, 'outlineColor': '#2040ff',"
                        + "'wrap': true, 'size': [140, 120], 'position': [80, 80]");
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void theCanvasShowsWhatIsRendered(String node) {
        Assets assets = new Assets(folder);
        StageSpec stage = StageSpec.DEFAULT.with(StageSpec.WIDTH, (float) SIDE).with(StageSpec.HEIGHT, (float) SIDE);
        Pose pose = poseOf(GROUND + ", {'id': 'a', " + node + "}", assets);
        BufferedImage canvas = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);

        interact(() -> {
            Canvas drawn = new Canvas(SIDE, SIDE);
            ScenePainter painter = new ScenePainter(assets);
            CanvasSurface surface = new CanvasSurface(drawn.getGraphicsContext2D(), assets, new PixelImages(), 1);
            painter.paintBackground(stage, ScenePainter.viewOf(stage, 1), surface);
            painter.paint(pose, ScenePainter.viewOf(stage, 1), surface);
            int[] pixels = ((DataBufferInt) canvas.getRaster().getDataBuffer()).getData();
            drawn.snapshot(null, null)
                    .getPixelReader()
                    .getPixels(0, 0, SIDE, SIDE, PixelFormat.getIntArgbInstance(), pixels, 0, SIDE);
        });

        PictureComparison.assertEqualButForEdges(canvas, new FramePainter(stage, assets, 1, false).paint(pose));
        assertThat(PictureComparison.of(canvas, new FramePainter(stage, assets, 1, false).paint(poseOf(GROUND, assets)))
                        .wrong())
                .isGreaterThan(500);
    }

    private static Pose poseOf(String nodes, Assets assets) {
        Document document = TestDocuments.of(nodes);
        return new FrameCache(assets)
                .framesOf(document, document.animations().get(0))
                .rest();
    }
}
