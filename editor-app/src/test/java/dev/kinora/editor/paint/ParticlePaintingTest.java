package dev.kinora.editor.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.TestEffects;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParticlePaintingTest {
    private static final String EMITTER =
            "{'id': 'fx', 'kind': 'particles', 'effect': 'a.plist', 'position': [10, 10]%s}";
    private static final int ORANGE = 0xffff7f00;
    private static final int SIDE = 20;

    @TempDir
    Path folder;

    private record Shot(Assets assets, Pose pose) {
        int[] painted() {
            PaintedSurface surface = new PaintedSurface(SIDE, SIDE);
            new ScenePainter(assets).paint(pose, Matrix.yDown(SIDE, 1), surface);
            return surface.pixels();
        }

        int[] drawn() {
            return Arrays.stream(painted()).filter(pixel -> pixel != 0).toArray();
        }

        boolean isHitAt(float x, float y) {
            return !new HitTester(assets).allAt(pose, new Vec2(x, y)).isEmpty();
        }
    }

    private Shot shot(Document document, ParticleEffect effect) throws IOException {
        TestEffects.write(folder.resolve("a.plist"), effect);
        Assets assets = new Assets(folder).scaledFor(document);
        return new Shot(
                assets,
                new FrameCache(assets)
                        .framesOf(document, document.animations().get(0))
                        .pose(9));
    }

    private static Document emitter(String fields) {
        return TestDocuments.of(EMITTER.formatted(fields));
    }

    /** Light on the left, and opaque black on the right. */
    private ParticleEffect halfLit() throws IOException {
        BufferedImage image = new BufferedImage(10, 10, BufferedImage.TYPE_INT_RGB);
        image.createGraphics().fillRect(0, 0, 5, 10);
        ImageIO.write(image, "png", folder.resolve("half.png").toFile());
        return TestEffects.square(770, 1).withText(EffectKey.TEXTURE_FILE, "half.png");
    }

    @Test
    void theNodesOpacityColourAndBlendDoNothing() throws IOException {
        Shot shot = shot(emitter(", 'opacity': 0, 'color': '#0000ff', 'blend': 'add'"), TestEffects.square(1, 771));
        assertThat(shot.drawn()).hasSize(100).containsOnly(ORANGE);
        assertThat(shot.isHitAt(6, 6)).isTrue();
        assertThat(shot.isHitAt(4, 6)).isFalse();
    }

    @Test
    void aHiddenOrFlattenedEmitterShowsNothing() throws IOException {
        assertThat(shot(emitter(", 'visible': false"), TestEffects.square(1, 771))
                        .drawn())
                .isEmpty();
        assertThat(shot(emitter(", 'scale': [0, 1]"), TestEffects.square(1, 771))
                        .drawn())
                .isEmpty();
    }

    @Test
    void aClipConfinesParticlesAndClicksOnThem() throws IOException {
        Document clipped = TestDocuments.of(
                "{'id': 'box', 'clip': true, 'size': [8, 20], 'children': [%s]}".formatted(EMITTER.formatted("")));
        Shot shot = shot(clipped, TestEffects.square(1, 771));
        assertThat(shot.drawn()).hasSize(30);
        assertThat(shot.isHitAt(7, 10)).isTrue();
        assertThat(shot.isHitAt(9, 10)).isFalse();
    }

    @Test
    void sizesAreInPointsAtAnyContentScale() throws IOException {
        Document plain = emitter("");
        Document dense = plain.withSettings(plain.settings().with(GameSettings.CONTENT_SCALE, 2f));
        assertThat(shot(dense, halfLit()).painted())
                .isEqualTo(shot(plain, halfLit()).painted());
    }

    @Test
    void blackThatIsOnlyAddedIsNeitherSeenOnAClearGroundNorClicked() throws IOException {
        Shot shot = shot(emitter(""), halfLit());
        assertThat(shot.drawn()).hasSize(50).containsOnly(ORANGE);
        assertThat(shot.isHitAt(7, 10)).isTrue();
        assertThat(shot.isHitAt(13, 10)).isFalse();
    }

    @Test
    void anInvalidPairAdds() throws IOException {
        Document overBlue = TestDocuments.of(
                "{'id': 'sky', 'kind': 'rect', 'size': [99, 99], 'color': '#0000ff'}, " + EMITTER.formatted(""));
        assertThat(shot(overBlue, TestEffects.square(1000, 771)).painted()).containsOnly(0xff0000ff, 0xffff7fff);
    }

    @Test
    void anOnionSkinHasNoParticles() throws IOException {
        Shot shot = shot(emitter(""), TestEffects.square(1, 771));
        PaintedSurface surface = new PaintedSurface(SIDE, SIDE);
        new ScenePainter(shot.assets()).paintGhost(shot.pose(), node -> true, Rgb.WHITE, 1, Matrix.IDENTITY, surface);
        assertThat(surface.pixels()).containsOnly(0);
    }
}
