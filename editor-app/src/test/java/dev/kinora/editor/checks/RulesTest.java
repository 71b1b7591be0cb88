package dev.kinora.editor.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.fixes.Fix;
import dev.kinora.editor.edit.fixes.Fixes;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.playback.Playback;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Vocabulary;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RulesTest {
    private static final String CASES = "dev.kinora.editor.checks.RuleCases#all";

    private static List<Message> check(Document document) {
        return Checker.check(document, RuleCases.PICTURES);
    }

    private static String badgeOf(Message problem, Document document) {
        long id = problem.place().block();
        if (id == Location.NO_BLOCK) {
            return "";
        }
        Timeline timeline = Timeline.of(document, document.animations().get(0));
        return timeline.track(id).isPresent()
                ? "track"
                : timeline.item(id).orElseThrow().core().type().name();
    }

    @ParameterizedTest
    @MethodSource(CASES)
    void aFaultIsReportedOnceOnItsBlockAndItsNearNeighbourIsClean(RuleCases.Case each) {
        Document faulty = RuleCases.read(each.faulty());

        List<Message> problems = check(faulty);

        assertThat(problems).extracting(Rule::of).containsExactly(each.rule());
        assertThat(badgeOf(problems.get(0), faulty)).isEqualTo(each.badge());
        assertThat(problems.get(0).text(Locale.ROOT)).isNotBlank();
        assertThat(problems.get(0).text(Locale.ROOT) + problems.get(0).advice(Locale.ROOT))
                .doesNotContainPattern("\\{\\d}");
        assertThat(check(RuleCases.read(each.near()))).isEmpty();
    }

    @ParameterizedTest
    @MethodSource(CASES)
    void aFixRemovesItsProblemAndRaisesNoOther(RuleCases.Case each) {
        Document faulty = RuleCases.read(each.faulty());

        Optional<Fix> fix = Fixes.of(check(faulty).get(0), faulty);

        assertThat(fix.isPresent()).isEqualTo(each.hasFix());
        fix.ifPresent(offered -> {
            Document mended = offered.apply(faulty);
            assertThat(offered.label(Vocabulary.FILE)).isNotBlank().doesNotContain("{");
            assertThat(check(mended)).isEmpty();
            assertThat(RuleCases.read(DocumentWriter.write(mended))).isEqualTo(mended);
        });
    }

    @ParameterizedTest
    @MethodSource(CASES)
    void whatWouldCrashTheEnginePlaysOn(RuleCases.Case each) {
        Document faulty = RuleCases.read(each.faulty());
        Playback playback = new Playback(faulty, faulty.animations().get(0), new Assets(Conformance.FOLDER));

        for (int frame = 0; frame < 200; frame++) {
            playback.tick(1f / 60);
        }

        assertThat(playback.runaway().isPresent()).isEqualTo(each.rule() == Rule.RUNAWAY);
    }

    @Test
    void everyRuleHasACaseButTheOneThatCutsTheList() {
        Set<Rule> untried = EnumSet.allOf(Rule.class);
        RuleCases.all().forEach(each -> untried.remove(each.rule()));

        assertThat(untried).containsExactly(Rule.MORE_PROBLEMS);
    }
}
