package dev.kinora.editor.formats.lottie;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.formats.pictures.FrameSequence;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** lottie-web shows what the stage does, but draws additive nodes as normal ones, as {@code lottie-add} says. */
class LottieWebTest {
    @TempDir
    static Path folder;

    private static Player player;

    @BeforeEach
    void start() {
        if (player == null) {
            player = Player.lottieWeb(folder);
        }
    }

    @AfterAll
    static void stop() {
        if (player != null) {
            player.close();
        }
    }

    private static void assertAlike(Scene scene, int... frames) throws Exception {
        player.load(scene.lottie());
        Scene staged = scene.withoutAdding();
        for (int frame : frames) {
            Likeness.Worst worst = Likeness.worst(player.show(frame), staged.render(frame));
            assertThat(worst.levels())
                    .as("%s, frame %d: %s", scene.request().animation().name(), frame, worst)
                    .isLessThanOrEqualTo(Likeness.ROUNDING);
        }
    }

    @ParameterizedTest
    @EnumSource
    void showsEachFeature(Features feature) throws Exception {
        assertAlike(feature.scene(), 0, 7, 21, 35, 49, 60, 14);
    }

    @ParameterizedTest
    @MethodSource("dev.kinora.editor.SampleFiles#all")
    void showsEverySample(Path sample) throws Exception {
        for (Scene scene : Scene.allIn(sample)) {
            assertAlike(scene.withoutParticles(), scene.recording().lastFrame() / 3);
        }
    }

    @Test
    void showsTheEnginesPictures() throws Exception {
        for (Conformance.PictureCase picture : Conformance.pictures()) {
            assertAlike(Scene.allIn(picture.document()).get(0), picture.frame());
        }
    }

    @Test
    void leavesNothingOfEarlierFramesOnNoBackground() throws Exception {
        assertAlike(Features.CASCADE.scene().with(FrameSequence.TRANSPARENT, true), 0, 30, 60);
    }

    @Test
    void findsTheLengthAndTheEvents() throws Exception {
        JsonNode facts = player.load(Scene.of(
                        TestDocuments.of("{'id': 'a'}", track("a", sequence(move(0.51), call("landed"), move(0.48)))))
                .lottie());

        assertThat(facts.get("seconds").asDouble()).isCloseTo(61 / 60.0, within(1e-6));
        assertThat(facts.get("markers")).hasToString("[{\"name\":\"landed\",\"frame\":31}]");
    }

    /** The schema describes neither {@code hasMask} nor {@code td}, and this player needs both. */
    @Test
    void plantedFaultsFailTheComparison() throws Exception {
        assertCaught(Features.CLIPPING, file -> ((ObjectNode) file.findParent("hasMask")).remove("hasMask"));
        assertCaught(Features.TINT, file -> ((ObjectNode) file.findParent("td")).remove("td"));
        assertCaught(Features.FLIPS, file -> file.withObject("/layers/0/ks").set("p", PropertyJson.fixed(171, 80)));
    }

    private static void assertCaught(Features feature, Consumer<JsonNode> fault) throws Exception {
        JsonNode file = feature.scene().lottie();
        fault.accept(file);
        player.load(file);
        assertThat(Likeness.worst(player.show(28), feature.scene().render(28)).levels())
                .as("%s", feature)
                .isGreaterThan(Likeness.ROUNDING);
    }
}
