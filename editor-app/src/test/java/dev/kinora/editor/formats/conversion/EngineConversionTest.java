package dev.kinora.editor.formats.conversion;

import static dev.kinora.engine.EngineProfile.AXMOL;
import static dev.kinora.engine.EngineProfile.COCOS2D_X_3_17;
import static dev.kinora.engine.EngineProfile.COCOS2D_X_4;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.ActionFile;
import dev.kinora.Animator;
import dev.kinora.RunningAnimation;
import dev.kinora.editor.playback.trial.RepeatCrashes;
import dev.kinora.engine.Director;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.text.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EngineConversionTest {
    private static final String CALL = "{'type': 'CallFunc', 'name': 'e'}";
    private static final int FRAMES = 120;

    private static Document read(String json) throws Exception {
        return DocumentReader.read(json.replace('\'', '"').getBytes(UTF_8));
    }

    private static Document playing(String action, String parameters) throws Exception {
        return read("{'kinora': 1, 'nodes': [{'id': 'a'}], 'animations': [{'name': 'main', 'parameters': {" + parameters
                + "}, 'tracks': [{'target': 'a', 'action': " + action + "}]}]}");
    }

    private static Document fault(String name) throws Exception {
        return DocumentReader.read(
                Files.readAllBytes(ConvertedPlaysTest.FAULTS.resolve("axmol-" + name + ".kinora.json")));
    }

    private static String repeat(Object times, String action) {
        return "{'type': 'Repeat', 'times': " + times + ", 'action': " + action + "}";
    }

    private static AnimationSpec first(Document document) {
        return document.animations().get(0);
    }

    private static Document written(Document document, EngineProfile engine) throws Exception {
        return DocumentReader.read(
                DocumentWriter.write(EngineConversion.of(document, engine, true).target())
                        .getBytes(UTF_8));
    }

    private static void assertFiresAndEnds(Document game, AnimationSpec animation, int times) {
        for (float tick : List.of(1 / 30f, 1 / 60f, 0.0071f)) {
            Recording played = new Recording(game, animation, FRAMES, List.of(tick));
            assertThat(played.count("a:e", FRAMES)).isEqualTo(times);
            assertThat(played.ends()).isTrue();
        }
    }

    @Test
    void aMotionThatTheGameRunsByItselfFiresAsOftenAndEnds() throws Exception {
        Document document = read(
                "{'kinora': 1, 'nodes': [{'id': 'a'}], 'motions': [{'name': 'thrice', 'action': " + repeat(3, CALL)
                        + "}, {'name': 'grow', 'parameters': {'t': 0.5}, 'action': {'type': 'Sequence', 'actions': [{'type': 'Motion', 'name': 'thrice'},"
                        + " {'type': 'ScaleTo', 'duration': {'parameter': 't'}, 'scale': {'from': 'scale', 'times': 2}}]}},"
                        + " {'name': 'wait', 'action': {'type': 'DelayTime', 'duration': 1}}],"
                        + " 'animations': [{'name': 'main', 'tracks': [{'target': 'a', 'action': {'type': 'Motion', 'name': 'thrice'}}]}]}");
        Document game = written(document, AXMOL);

        assertFiresAndEnds(game, first(game), 3);
        assertThat(game.motions().find("wait")).isEqualTo(document.motions().find("wait"));
        ActionFile file = ActionFile.parse(DocumentWriter.write(ActionExport.of(game)));
        for (String motion : List.of("thrice", "grow")) {
            Director director = new Director();
            Node node = new Node();
            node.setScale(0.25f, 0.25f);
            director.getScene().addChild(node);
            List<Node> fired = new ArrayList<>();
            boolean grows = motion.equals("grow");
            RunningAnimation play = new Animator(file)
                    .playMotion(motion, node, grows ? Map.of("t", 0.1f) : Map.of())
                    .onEvent("e", fired::add);
            for (int frame = 0; frame < 10; frame++) {
                director.tick(1 / 60f);
            }
            assertThat(fired).as(motion).hasSize(3);
            assertThat(play.isRunning()).isFalse();
            assertThat(node.getScaleX()).isEqualTo(grows ? 0.5f : 0.25f);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 1", "3, 1", "17, 1", "1000000, 1", "3, 0", "3, 4", "40, 3", "3, 40", "300, 300"})
    void repeatsOfAnEventFireEachRoundAtAnyFrameRate(int inner, int outer) throws Exception {
        Document game =
                written(playing(outer == 1 ? repeat(inner, CALL) : repeat(outer, repeat(inner, CALL)), ""), AXMOL);

        assertFiresAndEnds(game, first(game), inner * outer);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3, 500})
    void theGameMayPassAnyCount(int count) throws Exception {
        Document game = written(playing(repeat("{'parameter': 'n'}", CALL), "'n': 3"), AXMOL);

        assertFiresAndEnds(game, first(game).withParameters(Map.of("n", ParameterValue.of(count))), count);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0, 0.1", "0.1, 0", "0.1, 0.2"})
    void theGameMayPassAnyDuration(float declared, float passed) throws Exception {
        String round = "{'type': 'Sequence', 'actions': [" + CALL
                + ", {'type': 'DelayTime', 'duration': {'parameter': 'd'}}]}";
        Document game = written(playing(repeat(3, round), "'d': " + declared), COCOS2D_X_4);

        assertFiresAndEnds(game, first(game).withParameters(Map.of("d", ParameterValue.of(passed))), 3);
    }

    /** In 3.17 the millionths of the inner repeats decide each frame's count, which no steady loop can follow. */
    @Test
    void anEndlessLoopOfNestedRepeatsFiresItsStatedCountAndIsWarnedOf() throws Exception {
        Document document = playing("{'type': 'RepeatForever', 'action': " + repeat(4, repeat(1, CALL)) + "}", "");
        Document game = written(document, AXMOL);
        Recording preview = new Recording(document, first(document), FRAMES);

        assertThat(IntStream.range(0, 8).map(frame -> preview.count("a:e", frame + 1) - preview.count("a:e", frame)))
                .containsExactly(2, 6, 5, 5, 5, 4, 4, 3);
        assertThat(new Recording(game, first(game), FRAMES).count("a:e", FRAMES))
                .isEqualTo(4 * FRAMES);
        assertThat(EngineConversion.of(document, AXMOL, true).warnings())
                .extracting(warning -> warning.code())
                .containsExactly("engine-fires");
    }

    @Test
    void whatAxmolFiresForEverIsFiredForEver() throws Exception {
        Document game = written(playing(repeat(3, CALL), "").withEngine(AXMOL), COCOS2D_X_3_17);

        assertThat(new Recording(game, first(game), FRAMES).count("a:e", FRAMES))
                .isEqualTo(FRAMES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"coins", "popup", "harbour", "trail"})
    void anOrdinaryDocumentIsLeftAsItIs(String sample) throws Exception {
        Document document = DocumentReader.read(Files.readAllBytes(Path.of("../samples/" + sample + ".kinora.json")));
        EngineConversion conversion = EngineConversion.of(document, AXMOL, true);

        // A motion may still be guarded against a duration of 0 from the game.
        assertThat(conversion.target().withMotions(document.motions()).animations())
                .isEqualTo(document.animations());
        assertThat(conversion.warnings()).isEmpty();
    }

    @Test
    void aFaultyLoopIsNotMadeToPlay() throws Exception {
        Document document = playing("{'type': 'RepeatForever', 'action': " + CALL + "}", "");

        assertThat(first(written(document, AXMOL))).isEqualTo(first(document));
        assertThat(first(written(document.withEngine(AXMOL), COCOS2D_X_3_17))).isEqualTo(first(document));
    }

    @Test
    void blocksKeepTheirIds() throws Exception {
        Document document = fault("zero-length");
        Set<Long> lost = new HashSet<>();
        first(document).forEachAction(action -> lost.add(action.id()));

        first(EngineConversion.of(document, AXMOL, true).target()).forEachAction(action -> lost.remove(action.id()));

        assertThat(lost).isEmpty();
    }

    @Test
    void aReversedRepeatCrashesAxmolUnlessItIsRewritten() throws Exception {
        Document document = fault("reverse-repeat-crash");
        ActionSpec repeat = first(document).tracks().get(0).action().children().get(0);
        EngineConversion conversion = EngineConversion.of(document, AXMOL, true);

        assertThat(RepeatCrashes.in(document, first(document), FRAMES)).isEmpty();
        assertThat(RepeatCrashes.in(document.withEngine(AXMOL), first(document), FRAMES))
                .containsExactly(repeat.id());
        assertThat(RepeatCrashes.in(conversion.target(), first(conversion.target()), FRAMES))
                .isEmpty();
        assertThat(conversion.warnings()).isEmpty();
    }

    @Test
    void aProgressNodeKeepsItsLookInBothDirections() throws Exception {
        Document document = fault("progress-fade");

        assertThat(EngineConversion.of(document, AXMOL, true).warnings()).isEmpty();
        assertThat(EngineConversion.of(document.withEngine(AXMOL), COCOS2D_X_3_17, false)
                        .warnings())
                .isEmpty();
    }

    @Test
    void theOrderOfNodesIsWarnedOfWhereItShowsInAxmol() throws Exception {
        Document document = fault("follow-order");

        assertThat(EngineConversion.of(document, COCOS2D_X_4, true).warnings()).isEmpty();
        assertThat(EngineConversion.of(document, AXMOL, true).warnings())
                .singleElement()
                .satisfies(warning -> {
                    assertThat(warning.code()).isEqualTo("order-follow");
                    assertThat(warning.place().block())
                            .isEqualTo(first(document).tracks().get(1).action().id());
                });
    }

    @Test
    void aWarningNamesTheBlockThePropertyAndTheEngines() throws Exception {
        Document document = fault("progress-fade");

        List<Message> warnings = EngineConversion.of(document, AXMOL, false).warnings();

        assertThat(warnings).singleElement().satisfies(warning -> {
            assertThat(warning.code()).isEqualTo("engine-progress");
            assertThat(warning.text(Locale.ENGLISH))
                    .contains("FadeOut", "\"bar\"", "opacity", "Axmol", "cocos2d-x 3.17");
            assertThat(warning.place().block())
                    .isEqualTo(first(document).tracks().get(0).action().id());
        });
    }
}
