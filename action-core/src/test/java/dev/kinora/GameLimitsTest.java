package dev.kinora;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.engine.Node;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GameLimitsTest extends GameFixture {
    private static String repeatsOfRepeats(String times) {
        String repeat = "{'type': 'Repeat', 'times': " + times + ", 'action': ";
        return track("hero", repeat + repeat + call("x") + "}}");
    }

    @Test
    void aFileThatWouldHangATickIsNotLoaded() {
        assertThatThrownBy(() -> file("", repeatsOfRepeats("1000000")))
                .isInstanceOf(ActionFileException.class)
                .hasMessageContainingAll("runaway", "limit of 10000000 updates");
    }

    @Test
    void parametersThatWouldHangATickAreNotPlayed() throws ActionFileException {
        Node hero = child(scene, "Hero");
        Animator animator = new Animator(file("'n': 2", repeatsOfRepeats("{'parameter': 'n'}")), scene);

        assertThatThrownBy(() -> animator.play("main", Map.of("n", 1_000_000)))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("limit of 10000000 updates");
        assertThat(hero.getNumberOfRunningActions()).isZero();
    }

    @Test
    void parametersAreLimitedOverAllTheTracksTogether() throws ActionFileException {
        Node hero = child(scene, "Hero");
        String track = """
                {"target": "hero", "action": {"type": "Repeat", "times": {"parameter": "n"}, "action": {"type": "Show"}}}""";
        ActionFile file = ActionFile.parse("""
                {"kinora": 1, "targets": {"hero": ["Hero"]},
                 "animations": [{"name": "main", "parameters": {"n": 2}, "tracks": [%s]}]}""".formatted(String.join(",", Collections.nCopies(11, track))));

        assertThatThrownBy(() -> new Animator(file, scene).play("main", Map.of("n", 1_000_000)))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("limit of 10000000 updates");
        assertThat(hero.getNumberOfRunningActions()).isZero();
    }
}
