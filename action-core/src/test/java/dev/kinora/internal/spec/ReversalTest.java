package dev.kinora.internal.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kinora.actions.Sequence;
import dev.kinora.engine.Action;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.NotReversibleException;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.Cases;
import dev.kinora.internal.Examples;
import dev.kinora.internal.TestPlayer;
import dev.kinora.internal.json.JsonLayout;
import dev.kinora.internal.json.JsonText;
import dev.kinora.internal.json.UnreadableFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The engine's {@code reverse()} and the written one, against cocos2d-x's own and against each other. */
class ReversalTest {
    private static JsonNode recorded(String member) throws IOException, UnreadableFileException {
        return JsonText.parse(Files.readAllBytes(Cases.FOLDER.resolve("reverse.json")))
                .get(member);
    }

    static Stream<Arguments> recordedReverses() throws IOException, UnreadableFileException {
        return recorded("reversible")
                .valueStream()
                .map(entry -> Arguments.of(entry.get("case").asText(), entry));
    }

    private static Set<String> refused() throws IOException, UnreadableFileException {
        return recorded("refused").valueStream().map(JsonNode::asText).collect(Collectors.toSet());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("recordedReverses")
    void bothReversesAreTheRecordedOne(String name, JsonNode entry) throws Exception {
        ActionSpec action = Cases.action(JsonLayout.print(entry.get("action")));
        ActionSpec reversed = Cases.action(JsonLayout.print(entry.get("reversed")));
        if (entry.has("dependsOnStart")) {
            int opacity = reversed.get(Fields.OPACITY);
            TestPlayer thereAndBack = new TestPlayer(
                    action, fade -> new Sequence((FiniteTimeAction) fade, (FiniteTimeAction) fade.reverse()));
            TestPlayer written = new TestPlayer(Examples.holding(Catalog.SEQUENCE, action, reversed), both -> both);
            assertThat(thereAndBack.play(opacity)).isEqualTo(written.play(opacity));
        } else {
            assertThat(Reversal.of(action)).as(name).isEqualTo(reversed);
            assertThat(new TestPlayer(action, Action::reverse).play(140))
                    .isEqualTo(new TestPlayer(reversed, same -> same).play(140));
        }
    }

    @Test
    void everyTypeAndCurveIsRefusedByNameOrReversedAsTheEngineDoes() throws Exception {
        for (ActionSpec spec : Examples.all()) {
            if (refused().contains(spec.type().name())) {
                assertRefused(spec, spec.type().name());
            } else {
                assertAgree(spec);
            }
        }
    }

    @Test
    void everyRecordedTrackIsRefusedByBothOrReversedAlike() throws Exception {
        int reversible = 0;
        for (ActionSpec track : Cases.tracks()) {
            try {
                assertAgree(track);
                reversible++;
            } catch (NotReversibleException e) {
                assertThat(refused()).contains(e.getActionName());
                assertRefused(track, e.getActionName());
            } catch (Reversal.RefusedException e) {
                assertThat(track).matches(ReversalTest::wouldWrapAnInstant, "a reverse that no file can hold");
            }
        }
        assertThat(reversible).isGreaterThan(400);
    }

    @Test
    void aContainerPassesTheRefusalOnUnlessItNeverReversesItsChild() throws Exception {
        ActionSpec absolute = Examples.of(Catalog.TINT_TO);
        for (ActionType type : Catalog.ALL) {
            if (!Examples.of(type).children().isEmpty()) {
                ActionSpec container = Examples.holding(type, absolute, Examples.of(Catalog.MOVE_BY));
                if (container.is(Catalog.REVERSE_TIME) || container.is(Catalog.RUN_ACTION)) {
                    assertAgree(container);
                } else {
                    assertRefused(container, "TintTo");
                }
            }
        }
    }

    @Test
    void aReverseThatNoFileCanHoldIsRefused() {
        assertThatThrownBy(() -> Reversal.of(Examples.of(Catalog.SCALE_BY).with(Fields.SCALE, Vec2.ZERO)))
                .hasMessage("ScaleBy cannot be reversed");
    }

    @Test
    void theWrittenReverseSharesNoBlockWithItsOriginal() throws Exception {
        ActionSpec original = Examples.of(Catalog.SPAWN);
        Set<Long> ids = new HashSet<>();
        original.forEach(part -> ids.add(part.id()));
        Reversal.of(original).forEach(part -> assertThat(ids.add(part.id())).isTrue());
    }

    private static boolean wouldWrapAnInstant(ActionSpec tree) {
        return Cases.holds(
                tree,
                part -> part.is(Trait.HOLDS_INTERVAL_ONLY)
                        && part.get(Fields.ACTION).is(Catalog.REVERSE_TIME)
                        && part.get(Fields.ACTION).get(Fields.ACTION).isInstant());
    }

    private static void assertAgree(ActionSpec spec) throws Reversal.RefusedException {
        List<List<Object>> engines = new TestPlayer(spec, Action::reverse).play(140);
        List<List<Object>> written = new TestPlayer(Reversal.of(spec), same -> same).play(140);
        for (int frame = 0; frame < engines.size(); frame++) {
            assertThat(written.get(frame)).as("frame %d of %s", frame, spec).isEqualTo(engines.get(frame));
        }
    }

    private static void assertRefused(ActionSpec spec, String name) {
        assertThatExceptionOfType(NotReversibleException.class)
                .isThrownBy(() -> new TestPlayer(spec, Action::reverse))
                .withMessageStartingWith(name + " cannot be reversed");
        assertThatExceptionOfType(Reversal.RefusedException.class)
                .isThrownBy(() -> Reversal.of(spec))
                .withMessage(name + " cannot be reversed");
    }
}
