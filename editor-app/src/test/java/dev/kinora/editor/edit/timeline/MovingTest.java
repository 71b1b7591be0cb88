package dev.kinora.editor.edit.timeline;

import static dev.kinora.editor.edit.timeline.TimelineFixture.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(A, B)                       | 1   | 0.5  | false | Sequence(A, _0.5, B)
            Sequence(A, B)                       | 1   | -0.5 | false | Spawn(A, Sequence(_0.5, B))
            Sequence(A, _0.5, B)                 | 1   | -0.5 | false | Sequence(A, B)
            Sequence(_0.5, A)                    | 0   | -3   | false | A
            Sequence(A, B)                       | 0   | 2.5  | false | Sequence(_1, B, _0.5, A)
            Sequence(A, B, C)                    | 1   | 0.5  | false | Spawn(Sequence(A, _1, C), Sequence(_1.5, B))
            Sequence(A, B, C)                    | 1   | 0.5  | true  | Sequence(A, _0.5, B, C)
            Spawn(A, Sequence(_1, B), C)         | 0   | 0.5  | true  | Spawn(Sequence(_0.5, A), Sequence(_1.5, B), C)
            Sequence(A, E, _1, B)                | 0   | 0.5  | false | Sequence(_0.5, A, E, _0.5, B)
            Sequence(A, E)                       | 1   | 0.5  | false | Sequence(A, _0.5, E)
            Sequence(A, E)                       | 1   | -0.5 | false | Spawn(A, Sequence(_0.5, E))
            Sequence(A, _0.5, B)                 | 0 1 | 1    | false | Sequence(_1, A, _0.5, B)
            Sequence(_1, Spawn(A, B))            | 0   | -1   | false | Spawn(A, B, 'Group 1')
            Sequence(Sequence(A, B, 'g'), _1, C) | 2   | 1.5  | false | Sequence(Sequence(A, _1.5, B, 'g'), C)
            Sequence(Sequence(A, _1, B, 'g'), C) | 2   | -1   | false | Sequence(Sequence(A, B, 'g'), _1, C)
            RepeatForever(A)                     | 0   | 1    | false | Sequence(_1, RunAction(RepeatForever(A)))
            Sequence(_1, RunAction(RepeatForever(A))) | 0 | -1 | false | RepeatForever(A)
            RepeatForever(Sequence(A, _1))       | 0   | 0.5  | false | RepeatForever(Sequence(_0.5, A, _0.5))
            Speed(2, Sequence(A, B))             | 1   | 0.5  | false | Speed(2, Sequence(A, _1, B))
            Sequence(A, _1)                      | 1   | 0.5  | false | !hold-stays
            """)
    void shifts(String before, String places, double by, boolean ripple, String after) {
        TimelineFixture bench = new TimelineFixture(before);
        expect(Moving.shift(bench.timeline, bench.ids(places), by, ripple), after);
    }

    @Test
    void aBlockDraggedBackBesideAnotherRejoinsItsSequence() {
        TimelineFixture bench = new TimelineFixture("Spawn(A, Sequence(_0.5, B))");
        expect(bench.drag(1, 0.5, new Destination.InLane(bench.track(0), 0)), "Sequence(A, B)");
    }

    @Test
    void nudgesLandOnFramesRoundedDownWithoutAddingUpErrors() {
        TimelineFixture bench = new TimelineFixture("A");
        expect(Moving.nudge(bench.timeline, bench.ids(0), 1, false), "Sequence(_0.0166, A)");
        for (int i = 0; i < 30; i++) {
            bench = bench.after(Moving.nudge(bench.timeline, bench.ids(0), 1, false));
        }
        assertThat(bench.timeline.animation().tracks()).isEqualTo(Trees.tracks("Sequence(_0.5, A)"));
    }

    @Test
    void copiesLeaveTheOriginalAndAreSelected() {
        TimelineFixture bench = new TimelineFixture("Sequence(A, E)");
        Edit copy = Moving.move(
                bench.timeline, new Moving.Move(bench.ids(0), bench.id(0), 2, new Destination.OwnLane(), false, true));
        expect(copy, "Sequence(A, E, _1, A)");
        assertThat(TimelineFixture.done(copy).selection())
                .isEqualTo(bench.after(copy).ids(2));
        expect(Moving.duplicate(bench.timeline, bench.ids(0, 1), Work.unlimited()), "Sequence(A, E, A, E)");
    }

    @Test
    void aDropOnAnotherNodeChangesTrackIfThatNodeCanRunIt() {
        TimelineFixture bench = new TimelineFixture("Sequence(A, FlipX(true)); b: B");
        expect(bench.drag(0, 0, new Destination.OnNode("b")), "b: Spawn(B, Sequence(A, FlipX(true)))");
        expect(bench.drag(1, 0, new Destination.OnNode("c")), "!needs-sprite");
    }

    @Test
    void anInsertionPushesOnlyAsFarAsNeeded() {
        TimelineFixture bench = new TimelineFixture("Spawn(Sequence(A, _0.4, B, _2, E), C)");
        expect(bench.drag(3, 0, new Destination.Beside(bench.id(0), true)), "Sequence(A, C, B, _1.4, E)");
        expect(bench.drag(3, 0, new Destination.Beside(bench.id(0), false)), "Sequence(C, A, B, _1.4, E)");
        expect(bench.drag(0, 0, new Destination.Beside(bench.id(0), true)), "!into-itself");
    }

    @Test
    void anOverlapMakesALaneRightBelow() {
        TimelineFixture bench = new TimelineFixture("Spawn(A, B, C)");
        expect(bench.drag(2, 0, new Destination.InLane(bench.track(0), 0)), "Spawn(A, C, B)");
    }

    @Test
    void blocksJoinAndLeaveGroups() {
        TimelineFixture bench = new TimelineFixture("Spawn(Sequence(Sequence(A, B, 'g'), E), C)");
        expect(bench.drag(4, 2, new Destination.InLane(bench.id(0), 0)), "Sequence(Sequence(A, B, C, 'g'), E)");
        expect(
                bench.drag(2, 0, new Destination.InLane(bench.track(0), 1)),
                "Spawn(Sequence(Sequence(A, 'g'), E), Sequence(C, B))");
        expect(bench.drag(0, 0, new Destination.InLane(bench.id(0), 0)), "!into-itself");
    }

    @Test
    void staggerGoesByTreeOrderAndCanBeTakenBack() {
        TimelineFixture bench = new TimelineFixture("c: A; Sequence(A, E); b: A");
        Edit staggered = Moving.stagger(bench.timeline, bench.ids(0, 1, 2, 3), 0.1);
        expect(staggered, "c: Sequence(_0.2, A); Sequence(A, E); b: Sequence(_0.1, A)");
        TimelineFixture later = bench.after(staggered);
        expect(Moving.stagger(later.timeline, later.ids(0, 1, 2, 3), -0.1), "c: A; Sequence(A, E); b: A");
        expect(Moving.stagger(bench.timeline, bench.ids(1, 2), 0.1), "!stagger-needs-nodes");
    }

    @Test
    void aStaggeredLoopStartsLateAndKeepsItsPeriod() {
        TimelineFixture bench = new TimelineFixture("RepeatForever(Sequence(A, B)); b: RepeatForever(Sequence(A, B))");
        expect(
                Moving.stagger(bench.timeline, bench.ids(0, 1, 2, 3), 0.1),
                "RepeatForever(Sequence(A, B)); b: Sequence(_0.1, RunAction(RepeatForever(Sequence(A, B, 'Group 1'))))");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(A, B, C)                  | 1 | false | Sequence(A, _1, C)
            Sequence(A, B, C)                  | 1 | true  | Sequence(A, C)
            Sequence(A, _1, B)                 | 1 | false | A
            Sequence(A, E, B)                  | 0 | false | Sequence(_1, E, B)
            Sequence(A, E, B)                  | 0 | true  | Sequence(E, B)
            Repeat(3, Sequence(A, B))          | 1 | false | Repeat(3, Sequence(A, _1))
            Repeat(3, Sequence(A, B))          | 1 | true  | Repeat(3, A)
            RepeatForever(Sequence(A, _1))     | 1 | false | RepeatForever(A)
            Spawn(A, B)                        | 0 | false | B
            A; b: B                            | 0 | false | b: B
            Sequence(Sequence(A, 'g'), B)      | 1 | false | Sequence(_1, B)
            """)
    void deletes(String before, String places, boolean ripple, String after) {
        TimelineFixture bench = new TimelineFixture(before);
        expect(Deletion.delete(bench.timeline, bench.ids(places), ripple), after);
    }
}
