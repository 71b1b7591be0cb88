package dev.kinora.editor.edit.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.MotionPoses;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.ActionInputs;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ParameterValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class BuiltInMotionsTest {
    private static final String ODD_NODE =
            "{'id': 'a', 'position': [70, -30], 'scale': [-0.3, 2], 'rotation': 400, 'opacity': 200}";
    private static final Assets ASSETS = new Assets(Path.of(""));

    /** The least and the greatest that make sense for each parameter. */
    private static final Map<String, List<Number>> EXTREMES = Map.ofEntries(
            Map.entry("amount", List.of(0, -1, 1, 20)),
            Map.entry("strength", List.of(0, -2000)),
            Map.entry("rate", List.of(0, 100)),
            Map.entry("decay", List.of(0, 50)),
            Map.entry("angle", List.of(0, -720)),
            Map.entry("swings", List.of(0, 50)),
            Map.entry("times", List.of(1, 1000)),
            Map.entry("height", List.of(0, -5000)),
            Map.entry("turns", List.of(0, -100)),
            Map.entry("overshoot", List.of(0, 100)),
            Map.entry("delay", List.of(0, 60)),
            Map.entry("offset", List.of(0, -5000)));

    private static List<Pose> played(MotionSpec motion) {
        NodeSpec node = TestDocuments.of(ODD_NODE).nodes().get(0);
        return MotionPoses.of(motion, List.of(), node, ASSETS);
    }

    @ParameterizedTest(name = "{index}")
    @FieldSource("dev.kinora.editor.edit.document.BuiltInMotions#ALL")
    void hasNoProblemInAnyEngineOrPlaceWithAnyArguments(MotionSpec motion) {
        List<String> settings = new ArrayList<>(List.of("", ", 'timeScale': 0.2", ", 'timeScale': 50"));
        motion.parameters()
                .keySet()
                .forEach(name -> EXTREMES.get(name)
                        .forEach(value -> settings.add(", 'arguments': {'" + name + "': " + value + "}")));
        for (String setting : settings) {
            String instance = "{'type': 'Motion', 'name': '" + motion.name() + "'" + setting + "}";
            for (String action : List.of(
                    instance,
                    TestDocuments.sequence(TestDocuments.delay(0.5), instance, instance),
                    TestDocuments.forever(instance))) {
                Document document = TestDocuments.of(ODD_NODE, TestDocuments.track("a", action))
                        .withMotions(List.of(motion));
                for (EngineProfile engine : EngineProfile.values()) {
                    assertThat(Checker.check(document.withEngine(engine), ASSETS))
                            .as("%s in %s", action, engine)
                            .isEmpty();
                }
            }
        }
    }

    @ParameterizedTest(name = "{index}")
    @FieldSource("dev.kinora.editor.edit.document.BuiltInMotions#ALL")
    void movesItsNodeAndLeavesItAtRest(MotionSpec motion) {
        List<Pose> poses = played(motion);
        Pose last = poses.get(poses.size() - 1);

        assertThat(poses.stream()
                        .map(pose -> List.of(pose.local(0), pose.opacity(0)))
                        .distinct())
                .as(motion.name())
                .hasSizeGreaterThan(8);
        assertNear(last.position(0), 70, -30);
        assertNear(last.scale(0), -0.3f, 2);
        assertThat(last.rotation(0).x() % 360).isCloseTo(40, within(1e-3f));
        assertThat(last.opacity(0)).isEqualTo(200);
        assertThat(last.isVisible(0)).as(motion.name()).isEqualTo(!motion.name().endsWith("Out"));
        assertThat(poses.get(0).isVisible(0))
                .as(motion.name())
                .isEqualTo(!motion.parameters().containsKey("delay"));
    }

    private static void assertNear(Vec2 value, float x, float y) {
        assertThat(value.x()).isCloseTo(x, within(1e-3f));
        assertThat(value.y()).isCloseTo(y, within(1e-3f));
    }

    /** How far a shake is from its place, sideways, on each frame. */
    private static List<Float> shake(String parameter, float value) {
        MotionSpec shake = BuiltInMotions.ALL.stream()
                .filter(motion -> motion.name().equals("shake"))
                .findFirst()
                .orElseThrow();
        Map<String, ParameterValue> values = new LinkedHashMap<>(shake.parameters());
        values.put(parameter, ParameterValue.of(value));
        return played(shake.withParameters(values).mapAction(action -> ActionInputs.withArguments(action, values)))
                .stream()
                .map(pose -> pose.position(0).x() - 70)
                .toList();
    }

    private static float widest(List<Float> offsets) {
        return offsets.stream().map(Math::abs).max(Float::compare).orElseThrow();
    }

    @Test
    void aShakeHasItsStrengthItsRateAndItsDecay() {
        List<Float> slow = shake("rate", 8);

        assertThat(widest(shake("strength", 100))).isBetween(80f, 100f);
        assertThat(IntStream.range(2, 29).filter(at -> slow.get(at) > 0 != slow.get(at + 1) > 0))
                .as("crossings in 0.45 s")
                .hasSize(7);
        assertThat(widest(shake("decay", 0).subList(20, 29))).isGreaterThan(11);
        assertThat(widest(shake("decay", 4).subList(20, 29))).isLessThan(0.3f);
    }
}
