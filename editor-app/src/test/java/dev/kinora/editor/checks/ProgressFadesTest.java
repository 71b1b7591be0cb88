package dev.kinora.editor.checks;

import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static dev.kinora.editor.checks.Actions.fade;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.Document;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the checker says of fading a progress node, against what playing shows. */
class ProgressFadesTest {
    private static final int METER = 1;

    private static Document scene(EngineProfile engine, boolean meterCascades, String... tracks) {
        String nodes = "{'id': 'panel', 'cascadeOpacity': true, 'children': [{'id': 'meter', 'kind': 'progress',"
                + " 'cascadeOpacity': " + meterCascades + "}]}";
        return TestDocuments.of(nodes, tracks).withEngine(engine);
    }

    private static boolean warns(Document document, Rule rule) {
        return Checker.check(document, PictureCheck.TRUSTING).stream().anyMatch(problem -> Rule.of(problem) == rule);
    }

    @ParameterizedTest
    @EnumSource(EngineProfile.class)
    void aParentsFadeIsSaidToMissOrToApplyTwiceWhereItDoes(EngineProfile engine) {
        for (boolean cascades : List.of(false, true)) {
            Document document = scene(engine, cascades, track("panel", fade(0.1, 128)));
            List<Pose> frames = Played.of(document, 20).frames();
            int shown = frames.get(frames.size() - 1).shownOpacity(METER);

            assertThat(warns(document, Rule.PROGRESS_CASCADE)).isEqualTo(shown == 255);
            assertThat(warns(document, Rule.PROGRESS_FADES_TWICE)).isEqualTo(shown < 128);
        }
    }

    @ParameterizedTest
    @EnumSource(EngineProfile.class)
    void aFadeIsSaidToJumpWhereItDoes(EngineProfile engine) {
        for (int panel : List.of(100, 255)) {
            Document document = scene(
                    engine, false, track("panel", fade(0.1, panel)), track("meter", sequence(delay(0.2), fade(2, 0))));
            List<Pose> frames = Played.of(document, 20).frames();
            int drop = frames.get(10).shownOpacity(METER) - frames.get(14).shownOpacity(METER);

            assertThat(warns(document, Rule.PROGRESS_FADE_JUMPS)).isEqualTo(drop > 20);
        }
    }
}
