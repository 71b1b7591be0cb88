package dev.kinora.editor.edit.timeline;

import static dev.kinora.editor.edit.timeline.TimelineFixture.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroupingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(_1, A, _0.5, B, C)               | 0 1 | Sequence(_1, Sequence(A, _0.5, B, 'Group 1'), C)
            Spawn(A, Sequence(_0.5, B))               | 0 1 | Spawn(A, Sequence(_0.5, B), 'Group 1')
            Sequence(A, B, C)                         | 0 2 | Spawn(Sequence(_1, B), Sequence(A, _1, C, 'Group 1'))
            Sequence(Sequence(A, 'Group 1'), B)       | 2   | Sequence(Sequence(A, 'Group 1'), Sequence(B, 'Group 2'))
            Sequence(C, A, ScaleTo(1, 3), B)          | 1 3 | Spawn(Sequence(C, _1, ScaleTo(1, 3)), Sequence(_1, Sequence(A, _1, B, 'Group 1')))
            Spawn(Sequence(RotateBy(0.51, 9), B, B), Sequence(_1.5, A)) | 1 3 | Spawn(RotateBy(0.51, 9), Sequence(_0.51, Spawn(B, Sequence(_0.99, A), 'Group 1')), Sequence(_1.51, B))
            Sequence(RotateBy(0.11, 90), RotateBy(0.11, 90), B) | 0 2 | !group-block-between
            RepeatForever(A)                          | 0   | RepeatForever(Sequence(A, 'Group 1'))
            A; b: B                                   | 0 1 | !group-one-container
            """)
    void groups(String before, String places, String after) {
        TimelineFixture bench = new TimelineFixture(before);
        expect(Grouping.group(bench.timeline, bench.ids(places), TraceComparison.ASSETS, Work.unlimited()), after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(_1, Spawn(A, B, 'g'), C)             | Spawn(Sequence(_1, A, C), Sequence(_1, B))
            Sequence(Sequence(_0.5, A, _0.5, 'g'), C)     | Sequence(_0.5, A, _0.5, C)
            Spawn(Spawn(A, Sequence(_1, B), 'g'), B)      | Spawn(A, Sequence(_1, B), B)
            Spawn(Spawn(A, Sequence(_2, B), 'g'), B)      | Spawn(A, Sequence(B, _1, B))
            Sequence(Spawn(A, RotateBy(1.01, 90), 'g'), B) | Spawn(A, Sequence(RotateBy(1.01, 90), B))
            Ease(SineIn, Sequence(A, B, 'g'))             | !ungroup-wrapped
            Repeat(2, Sequence(A, B, 'g'))                | !ungroup-repeat
            A                                             | !not-a-group
            """)
    void ungroups(String before, String after) {
        TimelineFixture bench = new TimelineFixture(before);
        expect(Ungrouping.ungroup(bench.timeline, bench.ids(0), TraceComparison.ASSETS, Work.unlimited()), after);
    }

    @Test
    void aMoveThatFollowsAGroupedOneStillEndsOnItsGoal() throws BadFileException {
        TimelineFixture bench = TimelineFixture.ofFault("group");
        Edit edit = Grouping.group(bench.timeline, bench.ids(0, 2), TraceComparison.ASSETS, Work.unlimited());
        bench.expectSameMotion(edit);
        List<Pose> frames = TraceComparison.play(
                bench.timeline.document(), TimelineFixture.done(edit).animation(), 120);
        assertThat(frames.get(120).position(0)).isEqualTo(new Vec2(200, 100));
    }

    @Test
    void unrollsBlocksAndTracks() {
        TimelineFixture bench = new TimelineFixture("Sequence(Repeat(3, A), E); b: Repeat(2, Sequence(A, B))");
        expect(
                Ungrouping.unroll(bench.timeline, bench.ids(0), Work.unlimited()),
                "Sequence(A, A, A, E); b: Repeat(2, Sequence(A, B))");
        expect(
                Ungrouping.unroll(bench.timeline, List.of(bench.track(1)), Work.unlimited()),
                "Sequence(Repeat(3, A), E); b: Sequence(Sequence(A, B, 'Group 1'), Sequence(A, B, 'Group 1'))");
        expect(Ungrouping.unroll(bench.timeline, bench.ids(1), Work.unlimited()), "!not-a-repeat");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(A, Sequence(B, Sequence(_0.25, C)))         | Sequence(A, B, _0.25, C)
            Sequence(_0.25, _0.25, A, _0, B)                     | Sequence(_0.5, A, B)
            Sequence(Spawn(A, Spawn(B, C)))                      | Spawn(A, B, C)
            Sequence(Sequence(A, Sequence(B), 'g'), Repeat(2, Sequence(C, E))) | Sequence(Sequence(A, B, 'g'), Repeat(2, Sequence(C, E)))
            Sequence(Spawn(FadeTo(1, 0), C), ScaleTo(1, 1))      | !tidy-changes-motion
            """)
    void tidies(String before, String after) {
        expect(
                Tidying.tidy(new TimelineFixture(before).timeline, List.of(), TraceComparison.ASSETS, Work.unlimited()),
                after);
    }

    @Test
    void tidyKeepsToTheSelectedTracksAndLeavesATidyOneAlone() {
        TimelineFixture bench = new TimelineFixture("Sequence(A, B); b: Sequence(Sequence(A), B)");
        assertThat(TimelineFixture.done(
                                Tidying.tidy(bench.timeline, bench.ids(0), TraceComparison.ASSETS, Work.unlimited()))
                        .animation())
                .isSameAs(bench.timeline.animation());
    }
}
