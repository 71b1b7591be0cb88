package dev.kinora.editor.formats.lottie;

import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.editor.formats.pictures.FrameSequence;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Skottie shows what the stage does. */
class LottiePlayerTest extends PlayerTestBase {
    @Override
    Player start(Path folder) {
        return Player.skottie(folder);
    }

    @ParameterizedTest
    @EnumSource
    void showsEachFeature(Features feature) throws Exception {
        Scene scene = feature.scene();
        int last = scene.recording().lastFrame();
        assertAlike(
                scene,
                IntStream.concat(IntStream.iterate(0, frame -> frame < last, frame -> frame + 7), IntStream.of(last))
                        .toArray());
    }

    @ParameterizedTest
    @MethodSource("dev.kinora.editor.SampleFiles#all")
    void showsEverySample(Path sample) throws Exception {
        for (Scene scene : Scene.allIn(sample)) {
            int last = scene.recording().lastFrame();
            assertAlike(scene.withoutParticles(), last / 3, last);
        }
    }

    @Test
    void showsAPartOnNoBackground() throws Exception {
        assertAlike(
                Features.CASCADE
                        .scene()
                        .with(FrameSequence.TRANSPARENT, true)
                        .with(FrameSequence.FIRST, 20)
                        .with(FrameSequence.LAST, 40),
                0,
                11,
                20);
    }

    @Test
    void showsNoHalfStepsBetweenFrames() throws Exception {
        for (Features feature : List.of(Features.FLIPS, Features.ANIMATE)) {
            player.load(feature.scene().lottie());
            for (int frame = 0; frame < 32; frame++) {
                assertThat(Likeness.worst(player.show(frame + 0.5), player.show(frame))
                                .levels())
                        .as("%s after frame %d", feature, frame)
                        .isLessThanOrEqualTo(Likeness.ROUNDING);
            }
        }
    }

    @Test
    void findsTheSizeTheLengthAndTheEvents() throws Exception {
        JsonNode facts = factsOfALanding();

        assertThat(List.of(
                        facts.get("width").asInt(),
                        facts.get("height").asInt(),
                        facts.get("fps").asInt()))
                .containsExactly(960, 640, 60);
        assertThat(facts.get("markers").findValuesAsText("name")).containsExactly("landed");
        assertThat(facts.at("/markers/0/t0").asDouble()).isCloseTo(31 / 61.0, within(1e-6));
    }

    /** Both sides antialias a shape by its coverage, so a column's brightness tells where its edge is. */
    @Test
    void keepsTheFarEndOfALongArmUnderAZoomWithinAQuarterOfAPixel() throws Exception {
        Scene scene = Features.small(
                """
                {'id': 'zoom', 'position': [-3000, 80], 'scale': 8, 'children': [
                  {'id': 'arm', 'kind': 'rect', 'size': [500, 100], 'anchor': [0, 1]}]}""",
                track(
                        "arm",
                        "{'type': 'Ease', 'curve': 'ElasticOut', 'action': {'type': 'RotateBy', 'duration': 1, 'angle': 0.7}}"),
                track(
                        "zoom",
                        "{'type': 'Ease', 'curve': 'SineInOut', 'action': {'type': 'MoveBy', 'duration': 1, 'delta': [0, 30]}}"));
        player.load(scene.lottie());
        for (int frame = 0; frame <= 60; frame++) {
            assertThat(whiteInColumn(player.show(frame)))
                    .as("frame %d", frame)
                    .isCloseTo(whiteInColumn(scene.render(frame)), within(0.25));
        }
    }

    private static double whiteInColumn(BufferedImage image) {
        int ground = image.getRGB(200, 0) & 0xff;
        return IntStream.range(0, image.getHeight())
                        .map(y -> (image.getRGB(200, y) & 0xff) - ground)
                        .sum()
                / (255.0 - ground);
    }

    @Test
    void plantedFaultsFailTheComparison() throws Exception {
        assertCaught(
                Features.ADDITIVE, file -> file.findParents("bm").forEach(layer -> ((ObjectNode) layer).put("bm", 2)));
        assertCaught(Features.CLIPPING, file -> ((ObjectNode) file.findParent("hasMask")).remove("masksProperties"));
        assertCaught(
                Features.TINT,
                file -> ((ObjectNode) file.at("/assets/0/layers/0/ks")).set("o", PropertyJson.fixed(55)));
        assertCaught(
                Features.LABELS,
                file -> ((ArrayNode) file.get("layers"))
                        .remove(file.get("layers").size() - 2));
    }
}
