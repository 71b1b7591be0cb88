package dev.kinora;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.Warnings;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AnimationInfoTest extends GameFixture {
    @RegisterExtension
    final Warnings warnings = new Warnings();

    private static float lengthOf(String... tracks) throws IOException {
        return file("", tracks).getAnimation("main").getLength();
    }

    @Test
    void tellsNamesAndParametersAndWarnsOfAListenerForAnotherName() throws IOException {
        String score =
                "{'type': 'ActionFloat', 'duration': {'parameter': 'time'}, 'name': 'score', 'from': 0, 'to': 1}";
        ActionFile file = file("'time': 2, 'hud': [3, 4]", track("hero", sequence(call("b"), score, call("a"))));
        AnimationInfo main = file.getAnimation("main");
        assertThat(main.getEventNames()).containsExactly("b", "a");
        assertThat(main.getValueNames()).containsExactly("score");
        assertThat(main.getParameters()).containsExactly(entry("time", 2f), entry("hud", new Vec2(3, 4)));
        assertThat(main.getLength()).isEqualTo(2);
        assertThat(main.getLength(Map.of("time", 0.3))).isEqualTo(0.3f);

        child(scene, "Hero");
        new Animator(file, scene)
                .play("main")
                .onEvent("a", node -> {})
                .onEvent("c", node -> {})
                .onValue("score", (node, value) -> {})
                .onValue("a", (node, value) -> {});
        assertThat(warnings.logged).hasSize(2);
        assertThat(warnings.logged.get(0)).contains("\"main\"", "no event \"c\"", "[b, a]");
        assertThat(warnings.logged.get(1)).contains("no value \"a\"", "[score]");
    }

    @Test
    void theLengthCountsSpeedsAndWhatIsStartedStoppedOrRemoved() throws IOException {
        assertThat(lengthOf()).isZero();
        assertThat(lengthOf(
                        track("hero", MOVE), track("hat", "{'type': 'Speed', 'speed': 0.25, 'action': " + MOVE + "}")))
                .isEqualTo(2);
        assertThat(lengthOf(track("hero", MOVE), track("hat", SPIN))).isInfinite();
        assertThat(lengthOf(track("hero", sequence(MOVE, "{'type': 'RunAction', 'action': " + SPIN + "}"))))
                .isInfinite();
        assertThat(lengthOf(track("hero", sequence(MOVE, "{'type': 'RunAction', 'action': " + MOVE + "}"))))
                .isCloseTo(1, within(0.02f));
        assertThat(lengthOf(track("hat", SPIN), track("hero", sequence(MOVE, "{'type': 'RemoveSelf'}"))))
                .isCloseTo(0.5f, within(0.02f));
    }
}
