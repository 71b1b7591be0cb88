package dev.kinora.editor.edit.timeline;

import static dev.kinora.editor.edit.timeline.TimelineFixture.expect;

import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChipsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            A                        | 0 | Ease(BackOut, A) | Ease(BackOut, A)
            Ease(In, 2, A)           | 0 | Ease(BackOut, A) | Ease(BackOut, A)
            Repeat(2, A)             | 0 | Ease(SineIn, A)  | Repeat(2, Ease(SineIn, A))
            Ease(SineIn, A)          | 0 | Repeat(2, A)     | Repeat(2, Ease(SineIn, A))
            Sequence(A, _0.5, B)     | 0 | Repeat(2, A)     | Sequence(Repeat(2, A), B)
            Sequence(A, E)           | 1 | Ease(SineIn, A)  | !needs-interval
            A                        | 0 | RepeatForever(A) | RepeatForever(A)
            Repeat(2, A)             | 0 | RepeatForever(A) | RepeatForever(A)
            Spawn(A, B)              | 1 | RepeatForever(A) | A; RepeatForever(B)
            Sequence(A, B)           | 1 | RepeatForever(A) | A; Sequence(_1, RunAction(RepeatForever(B)))
            Sequence(_1, A)          | 0 | RepeatForever(A) | Sequence(_1, RunAction(RepeatForever(A)))
            Sequence(A, B)           | 0 | Speed(2, A)      | Sequence(_1, B); Speed(2, A)
            RepeatForever(A)         | 0 | Speed(2, A)      | Speed(2, RepeatForever(A))
            """)
    void wraps(String before, String places, String wrapper, String after) {
        TimelineFixture bench = new TimelineFixture(before);
        expect(WrapperEdits.wrap(bench.timeline, bench.ids(places), Trees.action(wrapper)), after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(A, B)                | 0 1   | RepeatForever(A) | RepeatForever(Sequence(A, B))
            Sequence(A, _0.5, B, E, _1)   | 0 1 2 | RepeatForever(A) | RepeatForever(Sequence(A, _0.5, B, E, _1))
            Sequence(A, _1)               | 0 1   | RepeatForever(A) | RepeatForever(Sequence(A, _1))
            Spawn(A, Sequence(B, C))      | 0 1 2 | RepeatForever(A) | RepeatForever(Spawn(A, Sequence(B, C)))
            Sequence(_1, A, B)            | 0 1   | RepeatForever(A) | Sequence(_1, RunAction(RepeatForever(Sequence('Group 1', A, B))))
            Sequence(C, A, _0.5, B)       | 1 2   | RepeatForever(A) | C; Sequence(_1, RunAction(RepeatForever(Sequence('Group 1', A, _0.5, B))))
            Sequence(C, A, _2)            | 1 2   | RepeatForever(A) | C; Sequence(_1, RunAction(RepeatForever(Sequence('Group 1', A, _2))))
            Spawn(Sequence(C, A), B)      | 1 2   | RepeatForever(A) | C; RepeatForever(Spawn('Group 1', Sequence(_1, A), B))
            Sequence(A, B, C)             | 0 2   | Repeat(2, A)     | Sequence(Repeat(2, A), B, Repeat(2, C))
            Sequence(A, B, C)             | 0 1   | Repeat(2, A)     | Sequence(Repeat(2, Sequence('Group 1', A, B)), C)
            Spawn(Sequence(A, C), Sequence(B, B)) | 0 2 | Repeat(2, A) | Spawn(Sequence(Repeat(2, Spawn('Group 1', A, B)), C), Sequence(_2, B))
            Sequence(Repeat(3, A), Repeat(3, B)) | 0 1 | Repeat(2, A) | Sequence(Repeat(2, A), _1, Repeat(2, B))
            Sequence(A, B); b: Sequence(B, C) | 0 1 2 3 | RepeatForever(A) | RepeatForever(Sequence(A, B)); b: RepeatForever(Sequence(B, C))
            """)
    void blocksThatFollowEachOtherShareOneLoop(String before, String places, String wrapper, String after) {
        TimelineFixture bench = new TimelineFixture(before);
        ActionSpec loop = Trees.action(wrapper);
        expect(WrapperEdits.wrap(bench.timeline, bench.ids(places), loop), after);
        expect(
                loop.is(Catalog.REPEAT)
                        ? WrapperEdits.setRepeats(bench.timeline, bench.ids(places), 2, false)
                        : WrapperEdits.setForever(bench.timeline, bench.ids(places), true),
                after);
    }

    @Test
    void aTrackLoopsAsAWhole() {
        TimelineFixture bench = new TimelineFixture("Sequence(A, B)");
        Edit looped = WrapperEdits.setForever(bench.timeline, List.of(bench.track(0)), true);
        expect(looped, "RepeatForever(Sequence(A, B))");
        expect(WrapperEdits.setForever(bench.after(looped).timeline, List.of(bench.track(0)), false), "Sequence(A, B)");
    }

    @Test
    void aLateLoopThatEndsLosesItsRunAction() {
        TimelineFixture bench = new TimelineFixture("Sequence(_1, RunAction(RepeatForever(A)))");
        expect(WrapperEdits.setRepeats(bench.timeline, bench.ids(0), 3, false), "Sequence(_1, Repeat(3, A))");
        expect(WrapperEdits.setRepeats(bench.timeline, bench.ids(0), 1, false), "Sequence(_1, A)");
    }

    @Test
    void chipsAreReorderedAndDeleted() {
        TimelineFixture bench = new TimelineFixture("Sequence(Repeat(2, Ease(SineIn, A)), B)");
        List<ActionSpec> chips = bench.item(0).wrapped().wrappers();
        expect(WrapperEdits.reorder(bench.timeline, chips.get(1).id(), 0), "Sequence(Ease(SineIn, Repeat(2, A)), B)");
        expect(WrapperEdits.unwrap(bench.timeline, chips.get(0).id()), "Sequence(Ease(SineIn, A), _1, B)");
    }

    @Test
    void anOrderThatTheEngineDoesNotRunIsRefused() {
        TimelineFixture bench = new TimelineFixture("RepeatForever(Ease(SineIn, A))");
        expect(
                WrapperEdits.reorder(
                        bench.timeline,
                        bench.item(0).wrapped().wrappers().get(1).id(),
                        0),
                "!must-be-outermost");
    }
}
