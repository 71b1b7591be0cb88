package dev.kinora.editor.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.RandomDocuments;
import dev.kinora.editor.edit.fixes.Fix;
import dev.kinora.editor.edit.fixes.Fixes;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Axmol's warnings over the recorded cases and random scenes, against playing them with their nodes in both orders. */
class NodeOrderTest {
    private static final int FRAMES = 120;
    private static final Set<Rule> ORDER =
            Set.of(Rule.ORDER_FOLLOW, Rule.ORDER_WRITES, Rule.ORDER_ENDS, Rule.ORDER_RUN);
    private static final Map<String, Document> DOCUMENTS = new LinkedHashMap<>();

    @BeforeAll
    static void read() throws IOException {
        for (Conformance.TraceCase trace : Conformance.traces()) {
            DOCUMENTS.put(trace.name(), RuleCases.read(Files.readString(trace.document())));
        }
        for (long seed = 0; seed < Long.getLong("order.runs", 300); seed++) {
            DOCUMENTS.put("seed " + seed, new RandomDocuments(seed).document());
        }
        DOCUMENTS.replaceAll((name, document) -> document.withEngine(EngineProfile.AXMOL)
                .withAnimations(document.animations().subList(0, 1)));
        DOCUMENTS.values().removeIf(document -> !Checker.errors(document).isEmpty());
    }

    private static List<Message> warnings(Document document, Set<Rule> rules) {
        return Checker.check(document, PictureCheck.TRUSTING).stream()
                .filter(problem -> rules.contains(Rule.of(problem)))
                .toList();
    }

    /** The manager visits nodes in the order of their first tracks. */
    private static Optional<String> differenceInReverse(Document document) {
        List<Track> tracks = document.animations().get(0).tracks();
        List<String> turns = tracks.stream().map(Track::target).distinct().toList();
        if (turns.size() < 2) {
            return Optional.empty();
        }
        Document reversed = document.mapAnimations(animation -> animation.withTracks(tracks.stream()
                .sorted(Comparator.comparingInt(track -> -turns.indexOf(track.target())))
                .toList()));
        return Played.of(document, FRAMES).difference(Played.of(reversed, FRAMES));
    }

    @Test
    void whereTheOrderShowsThereIsAWarning() {
        List<String> unwarned = new ArrayList<>();
        List<String> warned = new ArrayList<>();
        DOCUMENTS.forEach((name, document) -> differenceInReverse(document)
                .ifPresent(
                        where -> (warnings(document, ORDER).isEmpty() ? unwarned : warned).add(name + ": " + where)));

        assertThat(unwarned).isEmpty();
        assertThat(warned).hasSizeGreaterThan(20);
    }

    @Test
    void anEngineWithAFixedOrderGetsNoSuchWarning() {
        DOCUMENTS.forEach(
                (name, document) -> assertThat(warnings(document.withEngine(EngineProfile.COCOS2D_X_4), ORDER))
                        .as(name)
                        .isEmpty());
    }

    @Test
    void movingTheTracksOntoOneNodeKeepsTheMotionAndEndsTheDoubt() {
        List<Document> documents = new ArrayList<>(DOCUMENTS.values());
        EngineRuleCases.all().forEach(each -> documents.add(RuleCases.read(each.faulty())));
        int mended = 0;
        for (Document document : documents) {
            List<Message> found = warnings(document, ORDER);
            Optional<Fix> fix = found.size() == 1 ? Fixes.of(found.get(0), document) : Optional.empty();
            if (fix.isPresent()) {
                Document fixed = fix.get().apply(document);
                assertThat(warnings(fixed, ORDER)).isEmpty();
                assertThat(differenceInReverse(fixed)).isEmpty();
                // Those two fixes choose one of the two frames on which the engine may act.
                if (!Set.of(Rule.ORDER_FOLLOW, Rule.ORDER_RUN).contains(Rule.of(found.get(0)))) {
                    assertThat(Played.of(fixed, FRAMES).difference(Played.of(document, FRAMES)))
                            .as("%s", document.animations())
                            .isEmpty();
                }
                mended++;
            }
        }
        assertThat(mended).isGreaterThan(8);
    }

    @Test
    void theCrashIsForetoldForTheOneRecordedCaseThatCrashesAxmol() {
        List<String> foretold = Conformance.traces().stream()
                .map(Conformance.TraceCase::name)
                .filter(DOCUMENTS::containsKey)
                .filter(name -> !warnings(DOCUMENTS.get(name), Set.of(Rule.REVERSED_REPEAT_CRASH, Rule.REPEAT_CRASH))
                        .isEmpty())
                .toList();

        assertThat(foretold).containsExactly("random-052");
    }
}
