package dev.kinora.editor.checks;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.checks.Actions.ease;
import static dev.kinora.editor.checks.Actions.fade;
import static dev.kinora.editor.checks.Actions.on;
import static dev.kinora.editor.checks.Actions.repeat;
import static dev.kinora.editor.checks.Actions.scale;
import static dev.kinora.editor.checks.Actions.spawn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.edit.fixes.Fixes;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the checker says of how often events fire, against how often they do. */
class FiringCountsTest {
    private static final int FRAMES = 400;
    private static final Pattern ENDED_OR_ENDLESS = Pattern.compile("RemoveSelf|StopAction|RepeatForever|Speed|Follow");
    private static final Set<Rule> MISCOUNTS =
            Set.of(Rule.REPEAT_FIRES_FOREVER, Rule.REPEAT_FIRES_ONCE, Rule.REPEAT_ZERO_FIRES, Rule.FIRES_TWICE);

    private static Document document(EngineProfile engine, String action) {
        return RuleCases.read(RuleCases.hero(action)).withEngine(engine);
    }

    private static List<Message> check(Document document) {
        return Checker.check(document, PictureCheck.TRUSTING);
    }

    private static List<Rule> rules(Document document) {
        return check(document).stream().map(Rule::of).toList();
    }

    private static String tree(Random random, int depth, boolean timed) {
        return switch (random.nextInt(depth == 0 ? 3 : 9)) {
            case 0, 1 -> call("hit");
            case 2 -> delay(timed && random.nextBoolean() ? 0.07 : 0);
            case 3, 4 -> sequence(tree(random, depth - 1, timed), tree(random, depth - 1, timed));
            case 5 -> spawn(tree(random, depth - 1, timed), tree(random, depth - 1, timed));
            case 6 -> on("other", tree(random, depth - 1, timed));
            default -> repeat(random.nextInt(4), tree(random, depth - 1, timed));
        };
    }

    /** Whether each event fires as often as the loops round it say. */
    private static boolean firesAsWritten(Document document, Played played) {
        return ResolvedAction.allOf(document.animations().get(0)).stream()
                .filter(block -> block.is(Catalog.CALL_FUNC))
                .allMatch(block -> block.rounds()
                        == (double) played.events().stream()
                                .filter(event -> event.block() == block.spec.id())
                                .count());
    }

    @ParameterizedTest
    @EnumSource(names = {"COCOS2D_X_4", "AXMOL"})
    void aWarningIsGivenExactlyWhenPlayingMiscountsAndItsFixesMendThat(EngineProfile engine) {
        int mended = 0;
        for (int seed = 0; seed < 600; seed++) {
            String tree = tree(new Random(seed * 7919L + engine.title().length()), 3, true);
            Document document = document(engine, tree);
            Played played = Played.of(document, FRAMES);
            List<Rule> rules = rules(document);

            boolean endless = rules.contains(Rule.REPEAT_FIRES_FOREVER) || rules.contains(Rule.REPEAT_NEVER_ENDS);
            assertThat(endless).as(tree).isEqualTo(played.busy());
            assertThat(rules.stream().noneMatch(MISCOUNTS::contains) && !losesRounds(document, rules))
                    .as("%s %s", tree, rules)
                    .isEqualTo(firesAsWritten(document, played));

            Document fixed = fixAll(document);
            if (!rules.isEmpty() && check(fixed).isEmpty()) {
                Played after = Played.of(fixed, FRAMES);
                assertThat(after.busy()).as(tree).isFalse();
                assertThat(after.events()).as(tree).hasSize(writtenCount(document));
                mended++;
            }
        }
        assertThat(mended).isGreaterThan(60);
    }

    @ParameterizedTest
    @EnumSource(EngineProfile.class)
    void inTheRecordedCasesEveryMiscountHasAWarning(EngineProfile engine) throws IOException {
        Set<Rule> causes = EnumSet.of(
                Rule.REPEAT_NEVER_ENDS,
                Rule.EASE_REFIRES,
                Rule.EASE_RESTARTS,
                Rule.EASE_SKIPS_END,
                Rule.REVERSED_GROUP,
                Rule.FOREVER_INSIDE);
        causes.addAll(MISCOUNTS);
        List<String> unexplained = new ArrayList<>();
        int miscounts = 0;
        for (Conformance.TraceCase trace : Conformance.traces(engine)) {
            String text = Files.readString(trace.document());
            // What is stopped or endless has no count to keep.
            if (text.contains("CallFunc") && !ENDED_OR_ENDLESS.matcher(text).find()) {
                Document read = RuleCases.read(text).withEngine(engine);
                Document document = read.withAnimations(read.animations().subList(0, 1));
                if (!firesAsWritten(document, Played.of(document, 3 * FRAMES))) {
                    miscounts++;
                    if (check(document).stream()
                            .noneMatch(problem -> causes.contains(Rule.of(problem))
                                    || problem.key().equals("repeat-instant.spread"))) {
                        unexplained.add(trace.name());
                    }
                }
            }
        }
        assertThat(unexplained).isEmpty();
        assertThat(miscounts).isGreaterThan(5);
    }

    /** A loop that never gets past its first round loses the events of the others. */
    private static boolean losesRounds(Document document, List<Rule> rules) {
        return rules.contains(Rule.REPEAT_NEVER_ENDS)
                && ResolvedAction.allOf(document.animations().get(0)).stream()
                        .anyMatch(block -> block.is(Catalog.CALL_FUNC) && block.rounds() > 1);
    }

    private static int writtenCount(Document document) {
        return (int) ResolvedAction.allOf(document.animations().get(0)).stream()
                .filter(block -> block.is(Catalog.CALL_FUNC))
                .mapToDouble(ResolvedAction::rounds)
                .sum();
    }

    private static Document fixAll(Document document) {
        return check(document).stream()
                .flatMap(problem -> Fixes.of(problem, document).stream())
                .findFirst()
                .map(fix -> fixAll(fix.apply(document)))
                .orElse(document);
    }

    @ParameterizedTest
    @EnumSource(EngineProfile.class)
    void anEndlessLoopOfNoLengthIsSaidToPlayOnceExactlyWhenItDoes(EngineProfile engine) {
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed * 7919L);
            String loop = forever(sequence(tree(random, 2, false), tree(random, 2, false)));
            if (loop.contains("'times': 0")) {
                continue;
            }
            Document document = document(engine, loop);

            assertThat(rules(document).contains(Rule.FOREVER_RUNS_ONCE))
                    .as(loop)
                    .isEqualTo(firesAnyOnce(document));
            assertThat(firesAnyOnce(fixAll(document))).as(loop).isFalse();
        }
    }

    private static boolean firesAnyOnce(Document document) {
        Played played = Played.of(document, 8);
        return played.events().stream()
                .anyMatch(event -> played.events().stream()
                        .noneMatch(later -> later.block() == event.block() && later.frame() > 2));
    }

    @ParameterizedTest
    @EnumSource(EngineProfile.class)
    void theTrapsOfTheMillionthAreReportedOnlyWhereTheyPlay(EngineProfile engine) {
        Document twice = document(engine, sequence(move(0.2), spawn(call("a"), call("b"))));
        Document slips = document(engine, sequence(scale(0, 0), fade(0, 0), move(1)));
        boolean firesTwice = false;
        for (int frames = 1; frames < 60; frames++) {
            Document each = document(engine, sequence(move(frames / 60.0), spawn(call("a"), call("b"))));
            firesTwice |= Played.of(each, FRAMES).events().size() > 2;
        }

        assertThat(rules(twice).contains(Rule.FIRES_TWICE)).isEqualTo(firesTwice);
        assertThat(rules(slips).contains(Rule.ZERO_DURATIONS))
                .isEqualTo(Played.of(slips, 1).frames().get(0).opacity(0) != 0);
        assertThat(rules(document(engine, sequence(delay(1), scale(0, 2)))).contains(Rule.ZERO_LENGTH_LATE))
                .isEqualTo(engine == EngineProfile.COCOS2D_X_3_17);
    }

    @ParameterizedTest
    @EnumSource(EngineProfile.class)
    void aLeadingEventUnderBackInIsSaidToFireThreeTimesWhereItDoes(EngineProfile engine) {
        String eased = ease("BackIn", sequence(call("go"), move(1)));
        for (String action : List.of(eased, sequence(delay(0.11), eased))) {
            Document document = document(engine, action);

            assertThat(rules(document)).containsExactly(Rule.EASE_REFIRES);
            assertThat(check(document).get(0).text(Locale.ROOT).contains("three times"))
                    .isEqualTo(Played.of(document, FRAMES).events().size() == 3);
            assertThat(Played.of(fixAll(document), FRAMES).events()).hasSize(1);
        }
    }
}
