package dev.kinora.editor.formats.lottie;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.formats.pictures.FrameSequence;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** What holds for every real player: it shows what the stage does, and a wrong file makes the comparison fail. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class PlayerTestBase {
    Player player;

    abstract Player start(Path folder);

    /** The scene whose picture on the stage this player should show. */
    Scene expected(Scene scene) {
        return scene;
    }

    @BeforeAll
    void startThePlayer(@TempDir Path folder) {
        player = start(folder);
    }

    @AfterAll
    void stopThePlayer() {
        if (player != null) {
            player.close();
        }
    }

    void assertAlike(Scene scene, int... frames) throws Exception {
        player.load(scene.lottie());
        Scene staged = expected(scene);
        int first = scene.request().get(FrameSequence.FIRST);
        for (int frame : frames) {
            Likeness.Worst worst = Likeness.worst(player.show(frame), staged.render(first + frame));
            assertThat(worst.levels())
                    .as("%s, frame %d: %s", scene.request().animation().name(), frame, worst)
                    .isLessThanOrEqualTo(Likeness.ROUNDING);
        }
    }

    void assertCaught(Features feature, Consumer<JsonNode> fault) throws Exception {
        JsonNode file = feature.scene().lottie();
        fault.accept(file);
        player.load(file);
        assertThat(Likeness.worst(player.show(28), feature.scene().render(28)).levels())
                .as("%s", feature)
                .isGreaterThan(Likeness.ROUNDING);
    }

    @Test
    void showsTheEnginesPictures() throws Exception {
        for (Conformance.PictureCase picture : Conformance.pictures()) {
            assertAlike(Scene.allIn(picture.document()).get(0), picture.frame());
        }
    }

    @Test
    void aMisplacedLayerFailsTheComparison() throws Exception {
        assertCaught(Features.FLIPS, file -> file.withObject("/layers/0/ks").set("p", PropertyJson.fixed(171, 80)));
    }

    /** Loads a second of animation with an event on frame 31, and returns what the player finds, the length checked. */
    JsonNode factsOfALanding() throws Exception {
        JsonNode facts = player.load(Scene.of(
                        TestDocuments.of("{'id': 'a'}", track("a", sequence(move(0.51), call("landed"), move(0.48)))))
                .lottie());
        assertThat(facts.get("seconds").asDouble()).isCloseTo(61 / 60.0, within(1e-6));
        return facts;
    }
}
