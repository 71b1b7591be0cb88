package dev.kinora.editor.edit.timeline;

import static dev.kinora.editor.edit.timeline.TimelineFixture.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SplittingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(A, E)                    | 0 | 15  | Sequence(MoveBy(0.25, [15, 0]), MoveBy(0.75, [45, 0]), E)
            Sequence(A, MoveTo(1, [0, 0]))    | 1 | 90  | Sequence(A, MoveTo(0.5, [80, 50]), MoveTo(0.5, [0, 0]))
            ScaleBy(1, 3)                     | 0 | 30  | Sequence(ScaleBy(0.5, 2), ScaleBy(0.5, 1.5))
            RotateTo(1, 270)                  | 0 | 30  | Sequence(RotateTo(0.5, -45), RotateTo(0.5, 270))
            FadeOut(1)                        | 0 | 12  | Sequence(FadeTo(0.2, 204), FadeOut(0.8))
            RepeatForever(A)                  | 0 | 90  | RepeatForever(Sequence(MoveBy(0.5, [30, 0]), MoveBy(0.5, [30, 0])))
            TargetedAction(b, B)              | 0 | 30  | Sequence(TargetedAction(b, RotateBy(0.5, 45)), TargetedAction(b, RotateBy(0.5, 45)))
            Repeat(3, Ease(SineIn, A))        | 0 | 60  | Sequence(Ease(SineIn, A), Repeat(2, Ease(SineIn, A)))
            Repeat(3, A)                      | 0 | 59  | !split-between-passes
            A                                 | 0 | 60  | !split-outside
            Ease(SineIn, A)                   | 0 | 30  | !split-eased
            JumpBy(1, [60, 0], 40, 1)         | 0 | 30  | !split-type
            Sequence(A, B, 'g')               | 0 | 30  | !split-type
            RepeatForever(MoveTo(1, [0, 0]))  | 0 | 30  | !split-changes-motion
            """)
    void splits(String before, int place, int frame, String after) {
        TimelineFixture bench = new TimelineFixture(before);
        expect(
                Splitting.split(bench.timeline, bench.ids(place), frame, TraceComparison.ASSETS, Work.unlimited()),
                after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(A, A)                              | 1 | Sequence(A, MoveTo(1, [220, 100]))
            Sequence(MoveBy(0.31, [10, 0]), MoveTo(1, [0, 0])) | 1 | Sequence(MoveBy(0.31, [10, 0]), MoveBy(1, [-110, -100]))
            Sequence(C, Ease(BackOut, ScaleBy(1, 3)))   | 1 | Sequence(C, Ease(BackOut, ScaleTo(1, 6)))
            RotateTo(1, 270)                            | 0 | RotateBy(1, -90)
            TintTo(1, #ff0080)                          | 0 | TintBy(1, [0, -255, -127])
            BezierBy(1, [0, 9], [9, 9], [9, 0])         | 0 | BezierTo(1, [100, 109], [109, 109], [109, 100])
            CatmullRomBy(1, [[0, 0], [5, 5]])           | 0 | CatmullRomTo(1, [[100, 100], [105, 105]])
            RotateBy(1, 720)                            | 0 | !convert-changes-motion
            RepeatForever(A)                            | 0 | !convert-changes-motion
            Sequence(ScaleTo(0, 0), C)                  | 1 | !convert-changes-motion
            FadeTo(1, 0)                                | 0 | !convert-type
            Place([0, 0])                               | 0 | !convert-type
            """)
    void switchesBetweenByAndTo(String before, int place, String after) {
        TimelineFixture bench = new TimelineFixture(before);
        expect(Conversion.convert(bench.timeline, bench.id(place), TraceComparison.ASSETS, Work.unlimited()), after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(A, FlipX(true))          | 0     | Sequence(A, FlipX(true), MoveBy(1, [-60, 0]))
            Sequence(A, _0.5, C)              | 0 1   | Sequence(A, _0.5, C, ScaleTo(1, 1), _0.5, MoveBy(1, [-60, 0]))
            Spawn(A, FadeOut(0.25))           | 0 1   | Spawn(Sequence(A, MoveBy(1, [-60, 0])), Sequence(FadeOut(0.25), _1.5, FadeIn(0.25)))
            Ease(QuadraticIn, ScaleBy(1, 4))  | 0     | Sequence(Ease(QuadraticIn, ScaleBy(1, 4)), Ease(QuadraticOut, ScaleBy(1, 0.25)))
            Sequence(B, RemoveSelf)           | 0 1   | Sequence(B, RotateBy(1, -90), RemoveSelf)
            RepeatForever(B)                  | 0     | RepeatForever(Sequence(B, RotateBy(1, -90)))
            Sequence(_1, RunAction(RepeatForever(B))) | 0 | Sequence(_1, RunAction(RepeatForever(Sequence(B, RotateBy(1, -90)))))
            Sequence(Hide, C, 'g')            | 0     | Sequence(Sequence(Hide, C, 'g'), Sequence(ScaleTo(1, 1), Show, 'g'))
            Sequence(Ease(BackIn, MoveTo(1, [0, 0])), MoveTo(1, [5, 5])) | 0 1 | Sequence(Ease(BackIn, MoveTo(1, [0, 0])), MoveTo(1, [5, 5]), MoveTo(1, [0, 0]), Ease(BackOut, MoveTo(1, [100, 100])))
            Follow(b)                         | 0     | !no-reverse
            """)
    void appendsTheReverse(String before, String places, String after) {
        TimelineFixture bench = new TimelineFixture(before);
        expect(
                Reversing.appendReverse(bench.timeline, bench.ids(places), TraceComparison.ASSETS, Work.unlimited()),
                after);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ease(BackIn, BezierBy(1, [0, 50], [70, 90], [90, 0]))",
                "Ease(CubicBezier, [0.1, 0.7, 0.6, 0.9], BezierTo(1, [0, 50], [70, 90], [90, 0]))",
                "Ease(Bezier, [0, 0.7, 0.6, 1], MoveTo(1, [5, 5]))",
                "JumpTo(1, [300, 40], 50, 2)",
                "CardinalSplineBy(1, [[0, 0], [30, 50], [90, 10]], 0.2)",
                "CatmullRomTo(1, [[100, 100], [30, 50], [90, 10]])",
                "Spawn(Ease(CubicOut, A), Sequence(MoveBy(0.25, [0, 30]), JumpBy(0.25, [0, 30], 9, 1)), 'g')"
            })
    void theWayBackRetracesTheWayThere(String action) {
        TimelineFixture bench = new TimelineFixture(action);
        Edit.Done done = TimelineFixture.done(
                Reversing.appendReverse(bench.timeline, bench.ids(0), TraceComparison.ASSETS, Work.unlimited()));
        List<Pose> trace = TraceComparison.play(bench.timeline.document(), done.animation(), 120);
        for (int frame = 0; frame < 60; frame++) {
            Vec2 off = trace.get(frame).position(0).minus(trace.get(120 - frame).position(0));
            assertThat(Math.hypot(off.x(), off.y())).as("frame %d", frame).isLessThan(0.01);
        }
    }

    @Test
    void blocksThatCannotBeSplitArePassedOver() {
        TimelineFixture bench = new TimelineFixture(
                "RepeatForever(Spawn(MoveTo(1, [0, 0]), B)); b: Ease(SineIn, A); c: Repeat(2, MoveBy(0.5, [1, 0]))");
        expect(
                Splitting.split(bench.timeline, bench.ids(0, 1, 2, 3), 30, TraceComparison.ASSETS, Work.unlimited()),
                "RepeatForever(Spawn(MoveTo(1, [0, 0]), Sequence(RotateBy(0.5, 45), RotateBy(0.5, 45))));"
                        + " b: Ease(SineIn, A); c: Sequence(MoveBy(0.5, [1, 0]), MoveBy(0.5, [1, 0]))");
    }

    @Test
    void aMenuLearnsOnlyOfRefusalsThatAreQuickToFind() {
        TimelineFixture quick = new TimelineFixture("RepeatForever(MoveTo(1, [0, 0]))");
        expect(
                Work.brief()
                        .attempt(
                                work -> Splitting.split(quick.timeline, quick.ids(0), 30, TraceComparison.ASSETS, work))
                        .orElseThrow(),
                "!split-changes-motion");
        TimelineFixture slow = new TimelineFixture("RepeatForever(MoveTo(1000, [0, 0]))");
        assertThat(Work.brief()
                        .attempt(work ->
                                Splitting.split(slow.timeline, slow.ids(0), 30_000, TraceComparison.ASSETS, work)))
                .isEmpty();
        expect(
                Splitting.split(slow.timeline, slow.ids(0), 30_000, TraceComparison.ASSETS, Work.unlimited()),
                "!split-changes-motion");
    }

    @Test
    void aLongTrackOfAnotherNodeAddsNothingToThePlaying() {
        Document loop = Trees.document("RepeatForever(Sequence(A, MoveBy(1, [-60, 0])))");
        Track wait = Trees.tracks("MoveBy(99999, [1, 0])").get(0).with(Fields.TARGET, "b");
        TimelineFixture bench = new TimelineFixture(loop.mapAnimations(
                animation -> animation.withTracks(List.of(animation.tracks().get(0), wait))));
        assertThat(Work.brief()
                        .attempt(work ->
                                Splitting.split(bench.timeline, bench.ids(0), 30, TraceComparison.ASSETS, work)))
                .containsInstanceOf(Edit.Done.class);
    }

    @Test
    void blocksWhoseResultCannotBeDerivedKeepTheirParameters() {
        TimelineFixture bench = new TimelineFixture(Trees.document("ScaleBy(1, $way)")
                .mapAnimations(
                        animation -> animation.withParameters(Map.of("way", ParameterValue.of(new Vec2(9, 2))))));
        expect(
                Splitting.split(bench.timeline, bench.ids(0), 30, TraceComparison.ASSETS, Work.unlimited()),
                "!split-parameter");
        expect(
                Conversion.convert(bench.timeline, bench.id(0), TraceComparison.ASSETS, Work.unlimited()),
                "!convert-parameter");
        expect(
                Reversing.appendReverse(bench.timeline, bench.ids(0), TraceComparison.ASSETS, Work.unlimited()),
                "!reverse-parameter");
    }
}
