package dev.kinora.editor.ui.stage;

import static dev.kinora.editor.paint.PictureComparison.shareOff;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.draw.Surface;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.paint.DrawList;
import dev.kinora.editor.paint.FramePainter;
import dev.kinora.editor.paint.PictureComparison;
import dev.kinora.editor.paint.PixelBox;
import dev.kinora.editor.paint.ScenePainter;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.state.AsyncQuery;
import dev.kinora.editor.ui.UiThread;
import dev.kinora.editor.ui.kit.PixelImages;
import dev.kinora.editor.ui.stage.painting.CanvasSurface;
import dev.kinora.editor.ui.stage.painting.SoftwareLayer;
import dev.kinora.editor.work.Background;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.StageSpec;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.testfx.api.FxToolkit;

class CanvasPicturesTest {
    /** This popup has no particles, which a bare canvas cannot draw. */
    private static final Path POPUP = Path.of("src/test/resources/format-1/popup.kinora.json");

    /** What the canvas and an export may differ by along edges and in text, as a share of all pixels. */
    private static final double SURFACES_DIFFER = 0.002;

    private record Shot(StageSpec stage, Pose pose, Assets assets) {
        static Shot of(Path path, int frame) throws BadFileException {
            DocumentFile file = DocumentFile.read(path);
            Document document = file.document();
            Assets assets = new Assets(file.folder());
            AnimationSpec animation =
                    document.animations().stream().findFirst().orElse(AnimationSpec.of("none", List.of()));
            return new Shot(
                    document.stage(),
                    new FrameCache(assets).framesOf(document, animation).pose(frame),
                    assets);
        }

        void paint(Surface<Picture> surface) {
            ScenePainter painter = new ScenePainter(assets);
            painter.paintBackground(stage, ScenePainter.viewOf(stage, 1), surface);
            painter.paint(pose, ScenePainter.viewOf(stage, 1), surface);
        }

        PixelBox size() {
            return new PixelBox(0, 0, (int) stage.size().x(), (int) stage.size().y());
        }

        BufferedImage onCanvas() {
            return UiThread.call(() -> {
                Canvas canvas = new Canvas(size().width(), size().height());
                paint(new CanvasSurface(canvas.getGraphicsContext2D(), assets, new PixelImages(), 1));
                return pictureOf(canvas);
            });
        }

        BufferedImage pictureOf(Node node) {
            int width = size().width();
            int height = size().height();
            int[] argb = new int[width * height];
            node.snapshot(null, null)
                    .getPixelReader()
                    .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
            BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
            image.setRGB(0, 0, width, height, argb, 0, width);
            return image;
        }
    }

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    static List<Conformance.PictureCase> cases() {
        return Conformance.pictures();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theCanvasShowsWhatTheEngineShows(Conformance.PictureCase picture) throws IOException, BadFileException {
        PictureComparison.assertEqualButForEdges(
                Shot.of(picture.document(), picture.frame()).onCanvas(),
                ImageIO.read(picture.expected().toFile()));
    }

    @ParameterizedTest
    @MethodSource("dev.kinora.editor.Conformance#particlePictures")
    void theSoftwareLayerShowsTheParticlesThatTheEngineShows(Conformance.ParticlePicture picture)
            throws IOException, BadFileException {
        Shot earlier = Shot.of(picture.document(), picture.frame() - 1);
        Shot shot = Shot.of(picture.document(), picture.frame());
        BufferedImage shown = UiThread.call(() -> {
            SoftwareLayer layer = new SoftwareLayer(new AsyncQuery<>(Background.NONE, () -> {}));
            Stream.of(earlier, earlier, shot).forEach(each -> {
                DrawList list = new DrawList();
                each.paint(list);
                layer.show(list.items(), shot.size(), 1, false);
            });
            return shot.pictureOf(layer);
        });
        PictureComparison.assertParticlesMatch(
                shown, ImageIO.read(picture.expected().toFile()));
    }

    @Test
    void theCanvasAndTheExportAgree() throws BadFileException {
        Shot shot = Shot.of(POPUP, 100);
        assertThat(shareOff(
                        shot.onCanvas(), new FramePainter(shot.stage(), shot.assets(), 1, false).paint(shot.pose()), 8))
                .isLessThan(SURFACES_DIFFER);
    }
}
