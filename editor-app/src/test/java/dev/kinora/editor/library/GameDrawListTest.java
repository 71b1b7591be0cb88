package dev.kinora.editor.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.draw.DrawItem;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.paint.PaintedSurface;
import dev.kinora.editor.paint.PictureComparison;
import dev.kinora.editor.paint.ScenePainter;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.engine.Director;
import dev.kinora.engine.Matrix;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.scene.DocumentScene;
import dev.kinora.scene.SceneFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GameDrawListTest {
    static List<Path> samples() throws IOException {
        return SampleFiles.all();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aGameDrawsWhatTheEditorShows(Path sample) throws IOException, UnreadableFileException {
        Document document = DocumentReader.read(Files.readAllBytes(sample));
        SceneFile file = SceneFile.read(sample);
        Assets assets = new Assets(sample.getParent());
        Matrix view = Matrix.yDown(file.getStageSize().y(), 0.5);
        for (AnimationSpec animation : document.animations()) {
            AnimationFrames frames = new FrameCache(assets).framesOf(document, animation);
            DocumentScene<Picture> scene = new DocumentScene<>(file, assets);
            Director director = new Director();
            director.getScene().addChild(scene.getRoot());
            scene.getAnimator().play(animation.name());
            for (int frame = 0; frame < 100; frame++) {
                director.tick(document.stage().tick());
                if (frame % 33 == 0) {
                    List<DrawItem<Picture>> shown = new ArrayList<>();
                    frames.pose(frame).inDrawOrder(view).forEach(node -> node.draw(assets, 1, shown::add));
                    assertThat(scene.getDrawList(view, 1))
                            .as("%s, frame %d", animation.name(), frame)
                            .isNotEmpty()
                            .isEqualTo(shown);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.kinora.editor.Conformance#particlePictures")
    void aGameDrawsTheParticlesThatTheEngineDraws(Conformance.ParticlePicture picture)
            throws IOException, UnreadableFileException {
        Document document = DocumentReader.read(Files.readAllBytes(picture.document()));
        Assets assets = new Assets(Conformance.PARTICLES);
        DocumentScene<Picture> scene = new DocumentScene<>(SceneFile.read(picture.document()), assets);
        Director director = new Director();
        director.getScene().addChild(scene.getRoot());
        scene.getAnimator().play(document.animations().get(0).name());
        for (int frame = 0; frame <= picture.frame(); frame++) {
            director.tick(document.stage().tick());
        }
        BufferedImage expected = ImageIO.read(picture.expected().toFile());
        PaintedSurface surface = new PaintedSurface(expected.getWidth(), expected.getHeight());
        Matrix view = ScenePainter.viewOf(document.stage(), 1);
        new ScenePainter(assets).paintBackground(document.stage(), view, surface);
        scene.paint(surface, view);
        PictureComparison.assertParticlesMatch(surface.image(), expected);
    }
}
