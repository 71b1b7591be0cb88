package dev.kinora.editor.checks;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.checks.Actions.ease;
import static dev.kinora.editor.checks.Actions.fade;
import static dev.kinora.editor.checks.Actions.fadeIn;
import static dev.kinora.editor.checks.Actions.rotateTo;
import static dev.kinora.editor.checks.Actions.run;
import static dev.kinora.editor.checks.Actions.scale;
import static dev.kinora.editor.checks.Actions.spawn;
import static dev.kinora.editor.checks.Actions.timed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.RandomDocuments;
import dev.kinora.editor.edit.fixes.Fix;
import dev.kinora.editor.edit.fixes.Fixes;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FixesTest {
    private static List<Message> check(Document document) {
        return Checker.check(document, PictureCheck.TRUSTING);
    }

    private static Document fixed(Document document) {
        return Fixes.of(check(document).get(0), document).orElseThrow().apply(document);
    }

    private static void assertBecomes(String faulty, String mended) {
        assertThat(fixed(RuleCases.read(RuleCases.hero(faulty))).animations())
                .isEqualTo(RuleCases.read(RuleCases.hero(mended)).animations());
    }

    @Test
    void aLoopGoesIntoARunAction() {
        assertBecomes(sequence(delay(1), forever(move(1))), sequence(delay(1), run(forever(move(1)))));
    }

    @Test
    void anEaseMovesToEachBlockAndSparesFades() {
        assertBecomes(
                ease("BackOut", sequence(fade(1, 0), delay(1), move(1), call("hit"))),
                sequence(ease("CubicOut", fade(1, 0)), delay(1), ease("BackOut", move(1)), call("hit")));
    }

    @Test
    void aWrappingFadeGetsAGentleCurve() {
        assertBecomes(ease("ElasticOut", fade(1, 0)), ease("CubicOut", fade(1, 0)));
    }

    @Test
    void aRotateByEndsOnTheAngleTyped() {
        assertBecomes(
                sequence(rotateTo(40), rotateTo(400)), sequence(rotateTo(40), timed("RotateBy", 1, "'angle': 360")));
    }

    @Test
    void rivalsComeToFollowEachOther() {
        assertBecomes(spawn(scale(1, 2), sequence(delay(0.5), scale(1, 3))), sequence(scale(1, 2), scale(1, 3)));
    }

    @Test
    void aFadeInGetsItsStartInTheAnimation() {
        assertBecomes(fadeIn(1), sequence(fade(0, 0), fadeIn(1)));
    }

    @Test
    void mendingANameReadsItsValueAndKeepsEveryId() {
        Document faulty =
                RuleCases.read(RuleCases.hero(sequence(move(1), move(2).replace("duration", "duratoin")), scale(1, 2)));
        Message typo = check(faulty).stream()
                .filter(problem -> Rule.of(problem) == Rule.UNKNOWN_FIELD)
                .findFirst()
                .orElseThrow();

        Document mended = Fixes.of(typo, faulty).orElseThrow().apply(faulty);

        assertThat(mended).isEqualTo(RuleCases.read(RuleCases.hero(sequence(move(1), move(2)), scale(1, 2))));
        assertThat(ids(mended)).isEqualTo(ids(faulty));
    }

    private static List<Long> ids(Document document) {
        List<Long> ids = new ArrayList<>();
        for (Track track : document.animations().get(0).tracks()) {
            ids.add(track.id());
            track.action().forEach(action -> ids.add(action.id()));
        }
        return ids;
    }

    @ParameterizedTest
    @EnumSource(EngineProfile.class)
    void inRandomDocumentsEveryFixOfferedChangesSomethingAndCanBeSaved(EngineProfile engine) {
        int offered = 0;
        for (long seed = 0; seed < 60; seed++) {
            Document document = new RandomDocuments(seed).document().withEngine(engine);
            for (Message problem : check(document)) {
                for (Fix fix : Fixes.of(problem, document).stream().toList()) {
                    Document mended = fix.apply(document);
                    assertThat(mended).as("seed %d, %s", seed, problem).isNotEqualTo(document);
                    assertThat(RuleCases.read(DocumentWriter.write(mended))).isEqualTo(mended);
                    offered++;
                }
            }
        }
        assertThat(offered).isGreaterThan(30);
    }
}
