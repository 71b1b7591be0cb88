package dev.kinora.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.paint.FramePainter;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Message;
import dev.kinora.particles.EffectKey;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Particle effects from other people's games. */
class RealEffectsTest {
    private static final Path EFFECTS = TestArt.CORPUS.resolve("particles");

    /** These name a file that is not there, and have nothing embedded. */
    private static final List<String> WITHOUT_TEXTURE = List.of("interference/Birth.plist", "interference/Boom.plist");

    @Test
    void eachPlaysAndIsDrawnWithItsOwnTexture() throws IOException {
        assumeTrue(Files.isDirectory(EFFECTS));
        List<String> effects;
        try (Stream<Path> files = Files.walk(EFFECTS)) {
            effects = files.map(file -> EFFECTS.relativize(file).toString().replace('\\', '/'))
                    .filter(path -> path.endsWith(".plist"))
                    .toList();
        }
        Assets assets = new Assets(EFFECTS);
        assertThat(effects).isNotEmpty().allSatisfy(path -> {
            Document document = TestDocuments.of(
                    "{'id': 'fx', 'kind': 'particles', 'position': [480, 320], 'effect': '%s'}".formatted(path));
            assertThat(Checker.check(document, assets)).noneMatch(Message::isError);
            assertThat(assets.texture(path).picture() == null)
                    .as("%s", assets.textureFault(path))
                    .isEqualTo(WITHOUT_TEXTURE.contains(path));
            AnimationFrames frames = new FrameCache(assets)
                    .framesOf(document, document.animations().get(0));
            FramePainter painter = new FramePainter(document.stage(), assets, 0.25, true);
            boolean drawn = IntStream.of(5, 20, 60)
                    .mapToObj(frame ->
                            painter.paint(frames.pose(frame)).getRaster().getDataBuffer())
                    .flatMapToInt(pixels -> Arrays.stream(((DataBufferInt) pixels).getData()))
                    .anyMatch(pixel -> pixel != 0);
            assertThat(drawn).isEqualTo(assets.effect(path).getWhole(EffectKey.MAX_PARTICLES) > 0);
        });
    }
}
