package dev.kinora.editor.formats.lottie;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.editor.formats.pictures.FrameSequence;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** lottie-web shows what the stage does, but draws additive nodes as normal ones, as {@code lottie-add} says. */
class LottieWebTest extends PlayerTestBase {
    @Override
    Player start(Path folder) {
        return Player.lottieWeb(folder);
    }

    @Override
    Scene expected(Scene scene) {
        return scene.withoutAdding();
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
    void leavesNothingOfEarlierFramesOnNoBackground() throws Exception {
        assertAlike(Features.CASCADE.scene().with(FrameSequence.TRANSPARENT, true), 0, 30, 60);
    }

    @Test
    void findsTheLengthAndTheEvents() throws Exception {
        JsonNode facts = factsOfALanding();

        assertThat(facts.get("markers")).hasToString("[{\"name\":\"landed\",\"frame\":31}]");
    }

    /** The schema describes neither {@code hasMask} nor {@code td}, and this player needs both. */
    @Test
    void plantedFaultsFailTheComparison() throws Exception {
        assertCaught(Features.CLIPPING, file -> ((ObjectNode) file.findParent("hasMask")).remove("hasMask"));
        assertCaught(Features.TINT, file -> ((ObjectNode) file.findParent("td")).remove("td"));
    }
}
