package dev.kinora.editor.edit.timeline;

import static dev.kinora.editor.edit.timeline.TimelineFixture.done;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiesTest {
    private static final Map<String, ParameterValue> HALF = Map.of("t", ParameterValue.of(0.5f));
    private static final String TRACKS = "Sequence(MoveBy($t, [60, 0]), _1, B); b: Sequence(_1, FadeOut($t))";

    private static TimelineFixture bench(String tracks, Map<String, ParameterValue> declared) {
        return new TimelineFixture(
                Trees.document(tracks).mapAnimations(animation -> animation.withParameters(declared)));
    }

    private static void expect(Edit edit, String tracks, Map<String, ParameterValue> declared) {
        assertThat(done(edit).animation())
                .isEqualTo(bench(tracks, declared).timeline.animation());
    }

    private static Map<String, ParameterValue> lasting(float seconds) {
        return Map.of("t", ParameterValue.of(seconds));
    }

    @Test
    void anEdgeOrATypedDurationChangesTheParameterForEveryBlock() {
        TimelineFixture bench = bench(TRACKS, HALF);
        String longer = TRACKS.replace("_1, B", "_0.5, B");
        expect(Resizing.dragEnd(bench.timeline, bench.id(0), 1, false), longer, lasting(1));
        expect(Resizing.setDuration(bench.timeline, bench.id(0), 1, false), longer, lasting(1));
        expect(
                Resizing.dragStart(bench.timeline, bench.id(2), 0.5),
                TRACKS.replace("_1, Fade", "_0.5, Fade"),
                lasting(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(FadeOut($t), DelayTime($t), FadeIn($t)) | Sequence(FadeOut($t), DelayTime($t), FadeIn($t))
            Sequence(FadeOut($t), B, 'g')                    | Sequence(FadeOut($t), RotateBy(2, 90), 'g')
            Animate(['x', 'y'], $t)                          | Animate(['x', 'y'], $t)
            """)
    void aStretchScalesTheParameterOnce(String before, String after) {
        TimelineFixture bench = bench(before, HALF);
        expect(Resizing.stretch(bench.timeline, List.of(bench.track(0)), 0, 2), after, lasting(1));
    }

    @Test
    void aChangedWrapperKeepsItsTie() {
        TimelineFixture bench = bench("Repeat($t, A)", lasting(2));
        long repeat = bench.item(0).wrapped().wrappers().get(0).id();
        expect(
                Updating.update(bench.timeline, repeat, old -> old.with(Fields.TIMES, 4), false),
                "Repeat($t, A)",
                lasting(4));
    }

    @Test
    void movesAndCopiesLeaveTiesAndValuesAlone() {
        TimelineFixture bench = bench(TRACKS, HALF);
        Moving.Move copy = new Moving.Move(bench.ids(0), bench.id(0), 3, new Destination.OnNode("c"), false, true);
        Map.of(
                        Moving.shift(bench.timeline, bench.ids(0, 2), 0.25, true), 2,
                        Moving.stagger(bench.timeline, bench.ids(0, 2), 0.1), 2,
                        Moving.duplicate(bench.timeline, bench.ids(0, 2), Work.unlimited()), 4,
                        Moving.move(bench.timeline, copy), 3)
                .forEach((edit, tied) -> {
                    assertThat(done(edit).animation().parameters()).isEqualTo(HALF);
                    assertThat(bench.after(edit).timeline.items())
                            .filteredOn(item ->
                                    item.core().parameter(Fields.DURATION).isPresent())
                            .hasSize(tied);
                });
    }

    private static Edit pastedWhere(Map<String, ParameterValue> declared) {
        TimelineFixture from = bench("Sequence(MoveBy($t, [60, 0]), B)", HALF);
        String json = ClipboardEdits.copy(from.timeline, from.ids(0, 1)).orElseThrow();
        return ClipboardEdits.paste(
                        bench("", declared).timeline,
                        json,
                        false,
                        List.of("a"),
                        OptionalDouble.empty(),
                        Work.unlimited())
                .edit();
    }

    @Test
    void aPasteDeclaresAMissingParameterAndUsesOneThatIsThere() {
        expect(pastedWhere(Map.of()), "Sequence(MoveBy($t, [60, 0]), B)", HALF);
        expect(pastedWhere(HALF), "Sequence(MoveBy($t, [60, 0]), B)", HALF);
        expect(pastedWhere(lasting(2)), "Sequence(MoveBy($t, [60, 0]), B)", lasting(2));
    }

    @Test
    void aPasteRenamesAParameterWhoseNamesakeDoesNotFit() {
        ParameterValue pair = ParameterValue.of(new Vec2(1, 2));
        expect(
                pastedWhere(Map.of("t", pair)),
                "Sequence(MoveBy($t2, [60, 0]), B)",
                Map.of("t", pair, "t2", HALF.get("t")));
    }
}
