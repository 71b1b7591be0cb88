package dev.kinora.internal.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.internal.Cases;
import dev.kinora.internal.TestPlayer;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.BuildContext;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StartValuesTest {
    private static final String PLACE = "{'type': 'Place', 'position': [5, 6]}";
    private static final String HIDE = "{'type': 'Hide'}";
    private static final String SHRINK = "{'type': 'ScaleTo', 'duration': 0, 'scale': 0.2}";
    private static final String CLEAR = "{'type': 'FadeOut', 'duration': 0}";
    private static final String GROW = "{'type': 'ScaleTo', 'duration': 0.1, 'scale': 2}";
    private static final String MOVE = "{'type': 'MoveBy', 'duration': 0.1, 'delta': [30, 0]}";
    private static final String WAIT = "{'type': 'DelayTime', 'duration': 0.05}";
    private static final List<String> LEAVES = List.of(
            PLACE,
            HIDE,
            SHRINK,
            CLEAR,
            GROW,
            MOVE,
            WAIT,
            "{'type': 'Show'}",
            "{'type': 'ToggleVisibility'}",
            "{'type': 'Blink', 'duration': 0.1, 'times': 2}",
            "{'type': 'MoveTo', 'duration': 0, 'position': [-40, 8]}",
            "{'type': 'ScaleBy', 'duration': 0, 'scale': 3}",
            "{'type': 'FadeIn', 'duration': 0.1}",
            "{'type': 'FadeIn', 'duration': 0}",
            "{'type': 'RotateTo', 'duration': 0, 'angle': 10}",
            "{'type': 'RotateTo', 'duration': 0, 'angle': 200}",
            "{'type': 'RotateBy', 'duration': 0.1, 'angle': 45}");

    private static String group(String type, String... actions) {
        return "{'type': '" + type + "', 'actions': [" + String.join(", ", actions) + "]}";
    }

    private static Document document(String... tracks) throws UnreadableFileException {
        String json =
                "{'kinora': 1, 'nodes': [{'id': 'a', 'rotation': 350, 'opacity': 100}], 'animations': [{'name': 'show',"
                        + " 'parameters': {'wait': 0}, 'tracks': ["
                        + Stream.of(tracks)
                                .map(action -> "{'target': 'a', 'action': " + action + "}")
                                .collect(Collectors.joining(", "))
                        + "]}]}";
        return Cases.document(json.replace('\'', '"'));
    }

    private static List<String> types(String... tracks) throws UnreadableFileException {
        Document document = document(tracks);
        return StartValues.of(document, document.animations().get(0)).stream()
                .map(value -> value.action().type().name())
                .toList();
    }

    @Test
    void whatOpensEachLaneIsAStartValue() throws UnreadableFileException {
        assertThat(types(
                        group("Spawn", group("Sequence", SHRINK, GROW), group("Sequence", PLACE, MOVE)),
                        group("Sequence", HIDE, WAIT, "{'type': 'Show'}"),
                        CLEAR))
                .containsExactly("ScaleTo", "Place", "Hide", "FadeOut");
    }

    @Test
    void theLengthOfItsLaneMakesNoDifference() throws UnreadableFileException {
        for (int hundredths = 1; hundredths <= 200; hundredths++) {
            String wait = "{'type': 'DelayTime', 'duration': " + hundredths / 100.0 + "}";
            assertThat(types(group("Sequence", SHRINK, wait, GROW, WAIT), group("Sequence", CLEAR, wait, WAIT, WAIT)))
                    .as(wait)
                    .containsExactly("ScaleTo", "FadeOut");
        }
    }

    @Test
    void whatComesAfterFrameZeroIsNot() throws UnreadableFileException {
        assertThat(types(group("Sequence", WAIT, PLACE))).isEmpty();
        assertThat(types(group("Sequence", "{'type': 'DelayTime', 'duration': {'parameter': 'wait'}}", PLACE)))
                .isEmpty();
    }

    @Test
    void aPropertyThatAnotherActionReadsAtTheStartIsLeftAlone() throws UnreadableFileException {
        assertThat(types(PLACE, MOVE, HIDE)).containsExactly("Hide");
        assertThat(types(group("Sequence", GROW, WAIT), group("Sequence", SHRINK, WAIT)))
                .isEmpty();
    }

    @Test
    void actionJsonListsThemAndReadsBackTheSame() throws UnreadableFileException {
        Document exported = ActionExport.of(document(group("Sequence", SHRINK, GROW)));
        String json = DocumentWriter.write(exported);
        assertThat(json.replaceAll("\\s", "").replace('"', '\''))
                .contains("'start':[{'target':'a','action':" + SHRINK.replace(" ", "") + "}]")
                .contains("'rest':{'a':{'scale':1}}");
        assertThat(Cases.document(json)).isEqualTo(exported);
    }

    @ParameterizedTest
    @CsvSource({"COCOS2D_X_3_17, 3000", "COCOS2D_X_4, 500", "AXMOL, 1500"})
    void applyingThemEarlyChangesNoFrame(EngineProfile engine, int rounds) throws UnreadableFileException {
        Random random = new Random(14);
        int applied = 0;
        for (int round = 0; round < rounds; round++) {
            Document document = document(Stream.generate(() -> randomAction(random, 2))
                            .limit(1 + random.nextInt(3))
                            .toArray(String[]::new))
                    .withEngine(engine);
            AnimationSpec animation = document.animations().get(0);
            List<StartValues.StartValue> start = StartValues.of(document, animation);
            applied += start.size();
            assertThat(trace(animation, start, engine))
                    .as("%s", animation)
                    .containsExactly(trace(animation, List.of(), engine), within(1e-4));
        }
        assertThat(applied).isGreaterThan(rounds / 3);
    }

    private static String randomAction(Random random, int depth) {
        int choice = depth == 0 ? 0 : random.nextInt(7);
        if (choice < 2) {
            return LEAVES.get(random.nextInt(LEAVES.size()));
        }
        String[] parts = Stream.generate(() -> randomAction(random, depth - 1))
                .limit(2 + random.nextInt(2))
                .toArray(String[]::new);
        return choice == 6
                ? "{'type': 'RunAction', 'action': " + parts[0] + "}"
                : group(choice == 5 ? "Spawn" : "Sequence", parts);
    }

    private static double[] trace(AnimationSpec animation, List<StartValues.StartValue> start, EngineProfile engine) {
        TestPlayer player = new TestPlayer(ActionSpec.delay(0), engine, action -> action);
        Node node = player.node("a");
        node.setRotation(350, 350);
        node.setOpacity(100);
        BuildContext context = new BuildContext(player, node);
        start.forEach(value -> StartValues.apply(context.build(value.action()), node));
        animation.tracks().forEach(track -> node.runAction(context.build(track.action())));
        DoubleStream.Builder values = DoubleStream.builder();
        for (int frame = 0; frame < 20; frame++) {
            player.director.tick(1f / 60);
            values.add(node.getPositionX()).add(node.getScaleX()).add(node.getRotationX());
            values.add(node.getOpacity()).add(node.isVisible() ? 1 : 0);
        }
        return values.build().toArray();
    }

    @Test
    void anOpacityFromWhichAnAxmolProgressNodeFadesIsLeftAlone() throws UnreadableFileException {
        Document document = Cases.document(("{'kinora': 1, 'nodes': [{'id': 'a', 'cascadeOpacity': true, 'children':"
                        + " [{'id': 'b', 'kind': 'progress'}]}], 'animations': [{'name': 'show', 'tracks': [{'target': 'a',"
                        + " 'action': " + CLEAR + "}, {'target': 'b', 'action': {'type': 'FadeIn', 'duration': 1}}]}]}")
                .replace('\'', '"'));
        AnimationSpec animation = document.animations().get(0);
        Document inAxmol = document.withEngine(EngineProfile.AXMOL);
        assertThat(StartValues.of(document, animation)).hasSize(1);
        assertThat(StartValues.of(inAxmol, animation)).isEmpty();
        assertThat(StartValues.of(ActionExport.of(inAxmol), animation)).isEmpty();
    }
}
