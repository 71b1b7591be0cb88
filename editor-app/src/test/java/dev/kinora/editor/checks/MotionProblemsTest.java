package dev.kinora.editor.checks;

import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static dev.kinora.editor.checks.MotionRuleCases.instance;
import static dev.kinora.editor.checks.MotionRuleCases.motion;
import static dev.kinora.editor.checks.MotionRuleCases.nested;
import static dev.kinora.editor.checks.MotionRuleCases.withMotions;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.IntoMotions;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.edit.fixes.Fix;
import dev.kinora.editor.edit.fixes.Fixes;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MotionProblemsTest {
    private static final String FIRST_INSTANCE = "/animations/0/tracks/0/action";

    private static List<Message> check(Document document) {
        return Checker.check(document, RuleCases.PICTURES);
    }

    private static Message only(Document document) {
        assertThat(check(document)).hasSize(1);
        return check(document).get(0);
    }

    private static Document read(String text, String... motions) {
        return RuleCases.read(withMotions(text, motions));
    }

    static Stream<RuleCases.Case> casesWithoutMotions() {
        return RuleCases.all().stream().filter(each -> !each.faulty().contains("\"motions\""));
    }

    @ParameterizedTest
    @MethodSource("casesWithoutMotions")
    void everyProblemIsFoundOnceInsideAMotionAndItsFixWorks(RuleCases.Case each) {
        Document faulty = IntoMotions.wholeTracks(RuleCases.read(each.faulty()));

        Message problem = only(faulty);
        Optional<Fix> fix = Fixes.of(problem, faulty);

        assertThat(Rule.of(problem)).isEqualTo(each.rule());
        assertThat(check(IntoMotions.wholeTracks(RuleCases.read(each.near())))).isEmpty();
        fix.ifPresent(offered -> assertThat(check(offered.apply(faulty))).isEmpty());
        // That fix names the node that runs the action, which a motion cannot.
        assertThat(fix.isPresent()).isEqualTo(each.hasFix() && each.rule() != Rule.ORDER_RUN);
    }

    @Test
    void aTrapOfTheMotionIsToldOnceOnItsOwnBlockAndLeadsToAnInstance() {
        String trap = Actions.ease("BackOut", Actions.fade(1, 0));
        Document document = read(
                TestDocuments.text(
                        "{'id': 'a'}, {'id': 'b'}", track("a", instance("outer")), track("b", instance("inner"))),
                motion("outer", sequence(instance("inner"), instance("inner"))),
                motion("inner", trap));

        Message problem = only(document);

        assertThat(problem.place().pointer()).startsWith("/motions/1/action");
        assertThat(Fixes.motionOf(problem, document))
                .isEqualTo(document.motions().find("inner"));
        assertThat(problem.place().animation()).isEqualTo("main");
        assertThat(problem.place().block())
                .isEqualTo(document.animations().get(0).tracks().get(0).action().id());
        Document fixed = Fixes.of(problem, document).orElseThrow().apply(document);
        assertThat(check(fixed)).isEmpty();
        assertThat(fixed.animations().get(0).tracks().get(0).action().holdsInstances())
                .isTrue();
    }

    @Test
    void anEndlessMotionInASequenceIsTheInstancesProblem() {
        Document document = read(RuleCases.hero(sequence(move(1), instance("idle"))), motion("idle", forever(move(1))));

        Message problem = only(document);

        assertThat(Rule.of(problem)).isEqualTo(Rule.FOREVER_INSIDE);
        assertThat(problem.place().pointer()).isEqualTo(FIRST_INSTANCE + "/actions/1");
        assertThat(check(Fixes.of(problem, document).orElseThrow().apply(document)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'timeScale': 0                                  | bad-value            | /timeScale
            'timeScale': -1                                 | bad-value            | /timeScale
            'timeScale': 'slow'                             | bad-value            | /timeScale
            'timeScale': {'from': 'rotation'}               | bad-derived-value    | /timeScale
            'arguments': [1]                                | bad-value            | /arguments
            'arguments': {'size': 'big'}                    | bad-value            | /arguments
            'arguments': {'size': 300}                      | bad-parameter        | ""
            'arguments': {'size': {'from': 'screen'}}       | bad-parameter        | ""
            'arguments': {'size': {'parameter': 'nothing'}} | undeclared-parameter | /arguments/size/parameter
            'arguments': {'a/b': 1}                         | unknown-argument     | /arguments/a~1b
            """)
    void aBadMemberOfAnInstanceIsAnErrorThereAndIsSavedAsItWas(String member, String code, String place) {
        String fade = Actions.timed("FadeTo", 1, "'opacity': {'parameter': 'size'}");
        Document document = read(
                RuleCases.hero("{'type': 'Motion', 'name': 'dim', " + member + "}"),
                motion("dim", sequence(fade, fade)));

        Message problem = only(document);

        assertThat(problem.code()).isEqualTo(code);
        assertThat(problem.place().pointer()).isEqualTo(FIRST_INSTANCE + place);
        assertThat(TraceComparison.reopened(document)).isEqualTo(document);
    }

    @Test
    void aCircleIsNamedOnceAndWhatUsesItOnlyWaits() {
        Document document = read(
                RuleCases.hero(instance("user")),
                motion("user", instance("in")),
                motion("in", sequence(move(1), instance("out"))),
                motion("out", instance("in")));

        assertThat(only(document).text(Locale.ROOT)).endsWith("in → out → in");
        assertThat(only(document).place().pointer()).isEqualTo("/motions/1");
        assertThat(TraceComparison.play(document, document.animations().get(0), 2))
                .hasSize(3);
    }

    @Test
    void aNestingOfBillionsIsRefusedWithoutBeingExpanded() {
        Document document = read(RuleCases.hero(instance("m30")), nested(30, MotionRuleCases::tenfold));

        assertThat(Checker.errors(document)).extracting(Rule::of).containsExactly(Rule.MOTIONS_TOO_LARGE);
        assertThat(document.animations().get(0).tracks().get(0).action().link()).isEmpty();
    }

    @Test
    void instancesCountTowardsTheLimitTogether() {
        String[] instances = Collections.nCopies(200, instance("m3")).toArray(String[]::new);
        Document document = read(RuleCases.hero(sequence(instances)), nested(3, MotionRuleCases::tenfold));

        List<Message> errors = Checker.errors(document);

        assertThat(errors).extracting(Rule::of).containsExactly(Rule.MOTIONS_TOO_LARGE);
        assertThat(errors.get(0).place().pointer()).startsWith(FIRST_INSTANCE + "/actions/");
    }

    @Test
    void repeatsMultiplyThroughMotions() {
        String[] motions = nested(3, inner -> Actions.ease("SineIn", Actions.repeat(1000, inner)));

        assertThat(Checker.errors(read(RuleCases.hero(instance("m3")), motions)))
                .extracting(Rule::of)
                .containsExactly(Rule.RUNAWAY);
    }
}
