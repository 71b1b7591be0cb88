package dev.kinora.editor.edit.timeline;

import static dev.kinora.editor.edit.timeline.TimelineFixture.expect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResizingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(A, _0.5, B)          | 0 | 1.2 | false | Sequence(MoveBy(1.2, [60, 0]), _0.3, B)
            Sequence(A, _0.5, B)          | 0 | 2   | false | Sequence(MoveBy(2, [60, 0]), B)
            Sequence(A, E, B)             | 0 | 0.5 | false | Sequence(MoveBy(0.5, [60, 0]), E, _0.5, B)
            Sequence(A, _0.5, B)          | 0 | 0.5 | true  | Sequence(MoveBy(0.5, [60, 0]), _0.5, B)
            A                             | 0 | -1  | false | MoveBy(0.0166, [60, 0])
            Repeat(3, A)                  | 0 | 2   | false | Repeat(3, MoveBy(2, [60, 0]))
            Speed(2, A)                   | 0 | 1   | false | Speed(2, MoveBy(2, [60, 0]))
            RepeatForever(Sequence(A, _1))| 1 | 3   | false | RepeatForever(Sequence(A, _2))
            Animate(['x', 'y'], 0.1)      | 0 | 0.5 | false | Animate(['x', 'y'], 0.25)
            Sequence(A, _1, B, 'g')       | 0 | 1.5 | false | Sequence(MoveBy(0.5, [60, 0]), _0.5, RotateBy(0.5, 90), 'g')
            E                             | 0 | 1   | false | !no-duration
            """)
    void dragsTheEnd(String before, int place, double end, boolean ripple, String after) {
        TimelineFixture bench = new TimelineFixture(before);
        expect(Resizing.dragEnd(bench.timeline, bench.id(place), end, ripple), after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sequence(A, B)            | 1 | 1.5 | Sequence(A, _0.5, RotateBy(0.5, 90))
            Sequence(_0.5, A, _1, B)  | 1 | 1.2 | Sequence(_0.2, A, RotateBy(2.3, 90))
            Sequence(_0.5, A, _1, B)  | 1 | 0   | Sequence(A, RotateBy(2.5, 90))
            Sequence(A, E)            | 0 | 0.5 | Sequence(_0.5, MoveBy(0.5, [60, 0]), E)
            """)
    void dragsTheStart(String before, int place, double start, String after) {
        TimelineFixture bench = new TimelineFixture(before);
        expect(Resizing.dragStart(bench.timeline, bench.id(place), start), after);
    }

    @Test
    void aStretchScalesDurationsAndGapsByOneFactor() {
        TimelineFixture bench = new TimelineFixture("Sequence(A, _0.5, B, E); b: Sequence(_1, C)");
        expect(
                Resizing.stretch(bench.timeline, bench.ids(0, 1, 2, 3), 0, 2),
                "Sequence(MoveBy(2, [60, 0]), _1, RotateBy(2, 90), E); b: Sequence(_2, ScaleTo(2, 2))");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.37, 0.75, 1.9})
    void shortBlocksStretchWithTheRestAndEqualDurationsStayEqual(double factor) {
        String steps = "MoveBy(0.083333, [1, 0]), ".repeat(120);
        TimelineFixture bench = new TimelineFixture(
                "Sequence(" + steps + "_0.016667); b: Sequence(_0.083333, FadeOut(0.083333), _0.016667)");
        Timeline stretched = bench.after(
                        Resizing.stretch(bench.timeline, List.of(bench.track(0), bench.track(1)), 0, factor))
                .timeline;
        assertThat(stretched.length()).isCloseTo(bench.timeline.length() * factor, within(2e-4));
        List<ActionSpec> all = stretched.animation().tracks().stream()
                .flatMap(track -> track.action().children().stream())
                .toList();
        assertThat(all).hasSize(124);
        assertThat(all.stream().map(ActionSpec::duration).distinct()).hasSize(2);
        assertThat((double) all.get(120).duration()).isCloseTo(0.016667 * factor, within(2e-6));
    }

    @Test
    void aStretchStopsWhenAllTogetherLastAFrame() {
        TimelineFixture bench = new TimelineFixture("Sequence(A, B)");
        expect(
                Resizing.stretch(bench.timeline, bench.ids(0, 1), 0, 0),
                "Sequence(MoveBy(0.0083, [60, 0]), RotateBy(0.0083, 90))");
    }

    @Test
    void aWaitThatAParameterTimesSurvivesEditsOfItsLane() {
        Document document = Trees.document("Sequence(DelayTime($gap), A, B)")
                .mapAnimations(animation -> animation.withParameters(Map.of("gap", ParameterValue.of(0.5f))));
        TimelineFixture bench = new TimelineFixture(document);
        TimelineFixture moved = bench.after(Resizing.dragEnd(bench.timeline, bench.id(1), 2, false));
        assertThat(moved.item(0).core().parameter(Fields.DURATION)).contains("gap");
        assertThat(moved.item(2).start()).isEqualTo(2);
    }
}
