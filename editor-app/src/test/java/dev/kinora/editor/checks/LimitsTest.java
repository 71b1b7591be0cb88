package dev.kinora.editor.checks;

import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.text;
import static dev.kinora.editor.checks.Actions.HIDE;
import static dev.kinora.editor.checks.Actions.repeat;
import static dev.kinora.editor.checks.Actions.reversed;
import static dev.kinora.editor.checks.Actions.run;
import static dev.kinora.editor.checks.Actions.wrap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.Playback;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.JsonText;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.text.Message;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
    private static List<Message> check(String text) {
        return Checker.check(RuleCases.read(text), PictureCheck.TRUSTING);
    }

    private static String times(int count, String text) {
        return String.join(",", Collections.nCopies(count, text));
    }

    private static void assertRefused(String text, String limit) {
        assertThatThrownBy(() -> DocumentReader.read(text.getBytes(StandardCharsets.UTF_8)))
                .isInstanceOfSatisfying(
                        UnreadableFileException.class,
                        refusal -> assertThat(refusal.message().code()).isEqualTo("too-large"))
                .hasMessageContaining("limit of " + limit);
    }

    @Test
    void aFileIsRefusedByItsBytesDepthValuesObjectsOrNodes() {
        assertRefused(" ".repeat(JsonText.MAX_BYTES + 1), "16 MB");
        assertRefused("[".repeat(100_000), "256");
        assertRefused("[" + times(JsonText.MAX_VALUES, "0") + "]", "1500000 values");
        assertRefused("[" + times(JsonText.MAX_OBJECTS + 1, "{}") + "]", "300000 objects");
        assertRefused(text("{'children': [" + times(DocumentReader.MAX_NODES, "{}") + "]}"), "50000");
    }

    @Test
    void aLabelHasALongestText() {
        String label = "{'id': 'a', 'kind': 'label', 'text': '%s'}";

        assertThat(check(text(label.formatted("x".repeat(20_000))))).isEmpty();
        assertThat(check(text(label.formatted("x".repeat(20_001)))))
                .extracting(problem -> problem.text(Locale.ROOT))
                .containsExactly("\"text\" is longer than the limit of 20000 characters");
    }

    @Test
    void aLongListOfProblemsIsCut() {
        List<Message> problems = check(text(times(1501, "{'id': 'a'}")));

        assertThat(problems).hasSize(1001);
        assertThat(problems.get(1000).text(Locale.ROOT)).startsWith("500 more problems");
    }

    private static String nested(int depth, UnaryOperator<String> wrapper, String action) {
        return depth == 0 ? action : wrapper.apply(nested(depth - 1, wrapper, action));
    }

    static Stream<Arguments> runaways() {
        String hours = repeat(100_000, repeat(100_000, move(1)));
        return Stream.of(
                Arguments.of(nested(5, action -> repeat(1000, action), HIDE), "10000000 updates"),
                Arguments.of(wrap("Speed", "'speed': 1e30", hours), "10000000 updates"),
                Arguments.of(reversed(hours), "10000000 updates"),
                Arguments.of(sequence(hours, delay(-1e10)), "10000000 updates"),
                Arguments.of(nested(9, action -> repeat(1_000_000, action), move(1)), "10000000 updates"),
                Arguments.of(nested(21, action -> repeat(2, run(action)), HIDE), "1000000 actions"),
                Arguments.of(nested(60, Actions::reversed, move(1)), "8"));
    }

    @ParameterizedTest
    @MethodSource("runaways")
    void whatWouldHangATickIsAnErrorAndIsNeverBuilt(String action, String limit) {
        Document document = RuleCases.read(RuleCases.hero(action));
        Playback playback = new Playback(document, document.animations().get(0), new Assets(Conformance.FOLDER));

        assertThat(Checker.check(document, PictureCheck.TRUSTING))
                .filteredOn(problem -> Rule.of(problem) == Rule.RUNAWAY)
                .singleElement()
                .satisfies(problem -> assertThat(problem.text(Locale.ROOT)).contains("limit of " + limit));
        assertThat(playback.runaway().orElseThrow().reason()).contains("limit of " + limit);
    }

    @Test
    void theTracksOfAnAnimationShareTheLimit() {
        String heavy = repeat(2000, repeat(2000, delay(0)));

        assertThat(check(RuleCases.hero(heavy, heavy))).isEmpty();
        assertThat(check(RuleCases.hero(heavy, heavy, heavy)))
                .extracting(Rule::of)
                .containsExactly(Rule.RUNAWAY);
    }

    @Test
    void loopsThatKeepRunningLoopsAreStopped() {
        Document document = RuleCases.read(RuleCases.hero(
                nested(4, action -> forever(sequence(run(action), delay(0.02))), move(1))));
        Playback playback = new Playback(document, document.animations().get(0), new Assets(Conformance.FOLDER));

        for (int frame = 0; frame < 120; frame++) {
            playback.tick(1f / 60);
        }

        assertThat(playback.runaway().orElseThrow().reason()).contains("limit of 10000");
    }
}
