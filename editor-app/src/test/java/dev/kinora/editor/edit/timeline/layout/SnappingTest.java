package dev.kinora.editor.edit.timeline.layout;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.edit.timeline.lanes.Timeline;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class SnappingTest {
    /** Six pixels are 0.06 s. */
    private static final TimeAxis AXIS = new TimeAxis(0, 100);

    private final Timeline timeline =
            LayoutTest.timeline(track("a", move(1.01)), track("b", sequence(delay(2.01), call("x"))));

    private static Snapping.Snap matched(double time, double line) {
        return new Snapping.Snap(time, OptionalDouble.of(line));
    }

    private Snapping snapping(List<Double> playhead, List<Double> loopRange) {
        return new Snapping(timeline, playhead, loopRange, List.of());
    }

    @Test
    void thePlayheadBeatsANearerEdgeWhichBeatsANearerLoopRange() {
        assertThat(snapping(List.of(1.05), List.of(1.0)).snap(1, 0, AXIS)).isEqualTo(matched(1.05, 1.05));
        assertThat(snapping(List.of(1.07), List.of(1.0)).snap(1, 0, AXIS)).isEqualTo(matched(1.01, 1.01));
        assertThat(snapping(List.of(), List.of(1.5)).snap(1.45, 0, AXIS)).isEqualTo(matched(1.5, 1.5));
    }

    @Test
    void theEndOfWhatIsDraggedMatchesAMarkerOnAnotherRow() {
        assertThat(snapping(List.of(), List.of()).snap(1.48, 0.5, AXIS)).isEqualTo(matched(2.01 - 0.5, 2.01));
    }

    @Test
    void withNothingNearItTakesAWholeFrameRoundedDown() {
        assertThat(snapping(List.of(), List.of()).snap(0.52, 0, AXIS))
                .isEqualTo(new Snapping.Snap(0.5166, OptionalDouble.empty()));
    }

    @Test
    void whatIsDraggedDoesNotSnapToItself() {
        Snapping snapping = new Snapping(
                timeline,
                List.of(),
                List.of(),
                List.of(timeline.items().iterator().next().id()));
        assertThat(snapping.snap(1.003, 0, AXIS)).isEqualTo(new Snapping.Snap(1, OptionalDouble.empty()));
    }

    @Test
    void aMatchOfTheEndNeverPutsTheStartBeforeZero() {
        assertThat(snapping(List.of(), List.of())
                        .snap(0.001, 1.05, new TimeAxis(0, 100))
                        .time())
                .isZero();
    }
}
