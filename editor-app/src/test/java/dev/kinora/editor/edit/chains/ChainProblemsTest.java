package dev.kinora.editor.edit.chains;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.ChainedDocuments;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.RandomDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.document.AnimationEdits;
import dev.kinora.editor.edit.fixes.Fixes;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timing.ReversedCopy;
import dev.kinora.editor.playback.chain.ChainLink;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChainProblemsTest {
    private static List<Message> problemsOf(Document document) {
        return ChainProblems.of(document, new Assets(Path.of(".")), Work.unlimited());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FadeOut(1)                     | AFTER | Sequence(ScaleTo(0, 0), C) | left-unseen a opacity
            FadeOut(1)                     | AFTER | kid: B                     | left-unseen a opacity
            Sequence(_1, Hide)              | AFTER | B                          | left-unseen a visible
            ScaleTo(1, 0)                  | AFTER | FadeIn(1)                  | left-unseen a scale
            ScaleTo(1, 0)                  | AFTER | Repeat(2, ScaleBy(1, 2))   | left-unseen a scale
            MoveBy(1, [-900, 0])           | AFTER | B                          | left-unseen a position
            ScaleTo(1, 0); kid: FadeOut(1) | AFTER | ScaleTo(1, 1)              | left-unseen kid opacity
            Sequence(_1, RemoveSelf)    | AFTER | kid: B                     | left-removed a visible
            Spawn(A, FadeOut(1))           | AFTER | FadeIn(1)                  | left-elsewhere a position
            RepeatForever(B)               | OVER  | RotateTo(0.2, 5)           | fight a rotation
            RepeatForever(A)               | OVER  | MoveTo(0.2, [9, 9])        | fight a position
            Sequence(_0.1, RunAction(RepeatForever(B))) | OVER | RotateBy(0.2, 5) | fight a rotation
            A                              | CUTS  | C                          | half-done a position
            c: CountText(1, 0, 500)        | CUTS  | C                          | half-done c text
            FadeTo(1, 100)                 | CUTS  | C                          | half-done a opacity
            RepeatForever(Sequence(A, MoveBy(1, [-60, 0]))) | CUTS | A          | half-done a position
            """)
    void findsWhatGoesWrongAndItsFixEndsIt(String one, ChainLink.Mode mode, String two, String expected) {
        Document document = ChainedDocuments.linked(one, mode, 0.5, two);
        List<Message> problems = problemsOf(document);
        assertThat(problems)
                .extracting(problem -> problem.code() + " " + problem.place().node() + " " + problem.argument(3))
                .containsExactly("chain-" + expected);
        assertThat(problems.get(0).text(Locale.ROOT))
                .contains("\"one\"", "\"two\"")
                .doesNotContain("{");

        Document fixed = Fixes.of(problems.get(0), document).orElseThrow().apply(document);
        assertThat(problemsOf(fixed)).isEmpty();
        assertThat(Checker.check(fixed, PictureCheck.TRUSTING))
                .hasSameSizeAs(Checker.check(document, PictureCheck.TRUSTING));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Spawn(A, C)                    | AFTER | FadeOut(1)
            A                              | AFTER | A
            b: FadeOut(1)                  | AFTER | B
            b: Sequence(A, RemoveSelf)     | AFTER | B
            kid: FadeOut(1)                | AFTER | B
            FadeOut(1)                     | AFTER | FadeIn(1)
            FadeOut(1)                     | AFTER | FadeOut(1)
            Sequence(FadeOut(1), Place([300, 300])) | AFTER | FadeIn(1)
            RepeatForever(A)               | OVER  | Sequence(MoveBy(0.1, [5, 0]), MoveBy(0.1, [-5, 0]))
            RepeatForever(A)               | OVER  | Spawn(B, C)
            RotateBy(0.4, 90)              | OVER  | B
            Sequence(_2, B)                | OVER  | B
            RepeatForever(A)               | CUTS  | C
            b: RepeatForever(Sequence(A, MoveBy(1, [-60, 0]))) | CUTS | C
            RepeatForever(Sequence(MoveBy(3, [300, 0]), MoveBy(3, [-300, 0]))) | CUTS | C
            A                              | CUTS  | MoveTo(1, [50, 50])
            Sequence(MoveBy(0.2, [9, 9]), _1) | CUTS | C
            """)
    void leavesAloneWhatCarriesOverAsIntended(String one, ChainLink.Mode mode, String two) {
        assertThat(problemsOf(ChainedDocuments.linked(one, mode, 0.5, two))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"B", "kid: B", "kid: FadeIn(1)"})
    void aClearPanelIsFoundThoughItsChildrenShow(String two) {
        Document document = ChainedDocuments.linked("FadeOut(1)", ChainLink.Mode.AFTER, 0, two)
                .updateNode("a", panel -> panel.with(NodeFields.CASCADE_OPACITY, false));
        List<Message> problems = problemsOf(document);
        assertThat(problems)
                .extracting(problem -> problem.code() + " " + problem.place().node() + " " + problem.argument(3))
                .containsExactly("chain-left-unseen a opacity");
        assertThat(problemsOf(Fixes.of(problems.get(0), document).orElseThrow().apply(document)))
                .isEmpty();
    }

    @Test
    void aRoundTripMustBringBackWhatItTakesAway() {
        ChainLink back = new ChainLink("one", ChainLink.Mode.AFTER, "two", 0);
        String open = "Spawn(A, FadeIn(1))";
        String close = "Spawn(MoveBy(1, [-60, 0]), FadeOut(1))";
        assertThat(problemsOf(Chains.with(ChainedDocuments.linked(open, ChainLink.Mode.AFTER, 0, close), back)))
                .isEmpty();
        assertThat(problemsOf(Chains.with(
                        ChainedDocuments.linked(open, ChainLink.Mode.AFTER, 0, "FadeOut(1); b: Hide"), back)))
                .extracting(problem -> problem.code() + " " + problem.place().node())
                .containsExactlyInAnyOrder("chain-left-unseen b", "chain-left-elsewhere a");
    }

    @Test
    void anyChainCanBeCheckedFixedAndReversed() {
        Assets assets = new Assets(Conformance.FOLDER);
        int fixes = 0;
        for (int seed = 0; seed < Integer.getInteger("kinora.seeds", 30); seed++) {
            Document random = new RandomDocuments(seed).document();
            AnimationSpec one = random.animations().get(0);
            AnimationSpec two = one.with(Fields.NAME, "two")
                    .withTracks(one.tracks().subList(0, one.tracks().size() / 2))
                    .mapTracks(Track::withFreshIds);
            Document document = Chains.with(
                    random.withAnimations(List.of(one, two)),
                    new ChainLink("two", List.of(ChainLink.Mode.values()).get(seed % 3), one.name(), 0.2));
            for (Message problem : ChainProblems.of(document, assets, Work.unlimited())) {
                Document fixed = Fixes.of(problem, document).orElseThrow().apply(document);
                assertThat(errorsIn(fixed)).as("seed %d", seed).isSubsetOf(errorsIn(document));
                fixes++;
            }
            if (ReversedCopy.of(Timeline.of(document, two), "back", assets, Work.unlimited())
                    instanceof Edit.Done done) {
                assertThat(errorsIn(AnimationEdits.add(document, done.animation())))
                        .as("seed %d", seed)
                        .isSubsetOf(errorsIn(document));
            }
        }
        assertThat(fixes).isPositive();
    }

    private static List<String> errorsIn(Document document) {
        return Checker.check(document, PictureCheck.TRUSTING).stream()
                .filter(Message::isError)
                .map(Message::code)
                .toList();
    }

    @Test
    void nothingComesAfterAnEndlessAnimation() {
        Document document = ChainedDocuments.linked("RepeatForever(A)", ChainLink.Mode.AFTER, 0, "B");
        Message problem = problemsOf(document).get(0);
        assertThat(problem.code()).isEqualTo("chain-never-starts");
        assertThat(Chains.all(Fixes.of(problem, document).orElseThrow().apply(document)))
                .containsExactly(new ChainLink("two", ChainLink.Mode.CUTS, "one", 0.5));
    }
}
