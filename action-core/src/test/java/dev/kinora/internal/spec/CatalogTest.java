package dev.kinora.internal.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.engine.Action;
import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.internal.Allocation;
import dev.kinora.internal.Cases;
import dev.kinora.internal.Examples;
import dev.kinora.internal.TestPlayer;
import dev.kinora.internal.json.UnreadableFileException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Laws that hold for every type of action. */
class CatalogTest {
    static List<ActionSpec> examples() {
        return Examples.all();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void aCloneIsAFreshActionThatPlaysAsItsOriginal(ActionSpec spec) {
        assertThat(spec.isComplete()).isTrue();
        TestPlayer ofClone = new TestPlayer(spec, action -> {
            action.setTag(3);
            action.setFlags(1);
            Action copy = action.clone();
            assertThat(copy).isNotSameAs(action).hasSameClassAs(action);
            assertThat(List.of(copy.getTag(), copy.getFlags())).containsExactly(Action.INVALID_TAG, 0);
            // The original runs meanwhile, so a part that the two shared would refuse to start.
            new TestPlayer(spec, unused -> action).start();
            return copy;
        });
        TestPlayer ofOriginal = new TestPlayer(spec, action -> action);
        assertThat(ofClone.play(140)).isEqualTo(ofOriginal.play(140));
    }

    /** Cloning pads a spawn afresh, as in the engine; {@code FlatPairsTest} holds those against nested pairs. */
    @Test
    void aCloneOfEachRecordedTrackWithoutASpawnPlaysAsItsOriginal() throws IOException, UnreadableFileException {
        assertThat(Cases.tracks())
                .filteredOn(track -> !Cases.holds(track, part -> part.is(Catalog.SPAWN)))
                .hasSizeGreaterThan(500)
                .allMatch(
                        track -> new TestPlayer(track, Action::clone).play(255).equals(TestPlayer.play(track)));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void theCatalogStatesTheEnginesBaseAndDuration(ActionSpec spec) {
        Action action = new TestPlayer(spec, built -> built).action;
        ActionType.Base base = action instanceof ActionInstant
                ? ActionType.Base.INSTANT
                : action instanceof ActionInterval ? ActionType.Base.INTERVAL : ActionType.Base.UNTIMED;
        assertThat(spec.type().base()).isEqualTo(base);
        assertThat(spec.duration()).isEqualTo(action instanceof FiniteTimeAction finite ? finite.getDuration() : 0);
    }

    /** Starting and stopping count too, since each action is looped. A RunAction's job is to make an action. */
    @ParameterizedTest
    @MethodSource("examples")
    void aSteadyTickAllocatesNothing(ActionSpec spec) {
        ActionSpec looped = Examples.holding(
                Catalog.REPEAT_FOREVER, Examples.holding(Catalog.SEQUENCE, Examples.of(Catalog.DELAY_TIME), spec));
        ActionSpec endless = Examples.holding(Catalog.REPEAT_FOREVER, Examples.of(Catalog.MOVE_BY));
        ActionSpec track = switch (spec.type().name()) {
            case "Follow", "RepeatForever" -> spec;
            case "Speed", "RunAction" -> spec.with(Fields.ACTION, endless);
            // A new number needs a new text.
            case "CountText" ->
                looped.mapAll(part -> part.is(Catalog.COUNT_TEXT) ? part.with(Fields.TO, part.get(Fields.FROM)) : part);
            case "RemoveSelf" ->
                looped.mapAll(
                        part -> part.is(Catalog.REMOVE_SELF) ? Examples.holding(Catalog.TARGETED_ACTION, part) : part);
            default -> looped;
        };
        TestPlayer rehearsal = new TestPlayer(track, action -> action);
        rehearsal.start();
        assertThat(Allocation.bytesOfSteadyTicks(rehearsal.director)).isZero();
        assertThat(rehearsal.director.getActionManager().getNumberOfRunningActions())
                .isOne();
    }
}
