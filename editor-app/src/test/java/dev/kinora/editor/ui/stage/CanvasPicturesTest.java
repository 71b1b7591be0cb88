package dev.kinora.editor.ui.stage;

import static dev.kinora.editor.paint.PictureComparison.shareOff;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.draw.Surface;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.paint.FramePainter;
import dev.kinora.editor.paint.PictureComparison;
import dev.kinora.editor.paint.ScenePainter;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.TrialPose;
import dev.kinora.editor.ui.UiThread;
import dev.kinora.editor.ui.kit.PixelImages;
import dev.kinora.editor.ui.stage.painting.BackgroundCache;
import dev.kinora.editor.ui.stage.painting.CanvasSurface;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.spec.NodeFields;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.stage.Stage;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.testfx.api.FxToolkit;

class CanvasPicturesTest {
    /** This popup has no particles, which a bare canvas cannot draw. */
    private static final Path POPUP = Path.of("src/test/resources/format-1/popup.kinora.json");

    /** What the software canvas and Java2D may differ by along edges and in text, as a share of all pixels. */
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

        Shot with(Pose other) {
            return new Shot(stage, other, assets);
        }

        void paint(Surface<Picture> surface) {
            ScenePainter painter = new ScenePainter(assets);
            painter.paintBackground(stage, ScenePainter.viewOf(stage, 1), surface);
            painter.paint(pose, ScenePainter.viewOf(stage, 1), surface);
        }

        BufferedImage onCanvas() {
            return picture(graphics -> paint(new CanvasSurface(graphics, new PixelImages(), 1)));
        }

        BufferedImage picture(Consumer<GraphicsContext> painting) {
            return UiThread.call(() -> {
                int width = (int) stage.size().x();
                int height = (int) stage.size().y();
                Canvas canvas = new Canvas(width, height);
                new Stage().setScene(new Scene(new Group(canvas)));
                painting.accept(canvas.getGraphicsContext2D());
                int[] argb = new int[width * height];
                canvas.snapshot(null, null)
                        .getPixelReader()
                        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
                BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
                image.setRGB(0, 0, width, height, argb, 0, width);
                return image;
            });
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
    void theCanvasShowsTheParticlesThatTheEngineShows(Conformance.ParticlePicture picture)
            throws IOException, BadFileException {
        Shot earlier = Shot.of(picture.document(), picture.frame() - 1);
        Shot shot = Shot.of(picture.document(), picture.frame());
        BackgroundCache stage = new BackgroundCache();
        BufferedImage shown = shot.picture(graphics -> {
            stage.paint(graphics, earlier::paint);
            stage.paint(graphics, earlier::paint);
            stage.paint(graphics, shot::paint);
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

    @Test
    void mergingWhatStaysStillChangesNoPixelAndMissesNoChange() throws BadFileException {
        Shot shot = Shot.of(POPUP, 100);
        Shot moved = shot.with(new TrialPose(shot.pose())
                .set(shot.pose().nodes().get(1).id(), NodeFields.POSITION, new Vec2(300, 300))
                .pose());
        BackgroundCache backcloth = new BackgroundCache();
        Consumer<GraphicsContext> repeatedly = graphics -> {
            for (int i = 0; i < 10; i++) {
                graphics.clearRect(0, 0, 960, 640);
                backcloth.paint(graphics, shot::paint);
            }
        };
        assertThat(shareOff(shot.picture(repeatedly), shot.onCanvas(), 0)).isZero();
        assertThat(shareOff(moved.picture(graphics -> backcloth.paint(graphics, moved::paint)), moved.onCanvas(), 0))
                .isZero();
    }
}
