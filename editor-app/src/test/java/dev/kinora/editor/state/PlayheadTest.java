package dev.kinora.editor.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.edit.timeline.Moving;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlayheadTest {
    private final HeadlessEditor desk = new HeadlessEditor("Sequence(A, E)");
    private final Playhead playhead = desk.playhead;

    @Test
    void onlyPlayPassesFramesAndEachOnce() {
        List<Integer> passed = new ArrayList<>();
        playhead.onPlayed((first, last) -> IntStream.rangeClosed(first, last).forEach(passed::add));
        playhead.seek(60);
        assertThat(passed).isEmpty();
        playhead.looping().set(false);
        playhead.play();
        playhead.advance(0.25);
        playhead.advance(5);
        assertThat(passed).isEqualTo(IntStream.rangeClosed(0, 60).boxed().toList());
        assertThat(playhead.frame()).isEqualTo(60);
        assertThat(playhead.playing().get()).isFalse();
    }

    @Test
    void theLoopRangeWrapsPlayButDoesNotConfineScrubbing() {
        playhead.setLoopRange(new LoopRange(10, 19));
        playhead.seek(50);
        assertThat(playhead.frame()).isEqualTo(50);
        playhead.play();
        playhead.advance(0.2);
        assertThat(playhead.frame()).isEqualTo(12);
    }

    @Test
    void speedChangesThePaceAndNotTheFrames() {
        playhead.speed().set(0.5);
        playhead.play();
        playhead.advance(1);
        assertThat(playhead.frame()).isEqualTo(30);
        assertThat(desk.posing.value("a", NodeFields.POSITION).x()).isCloseTo(130, within(1e-3f));
    }

    @Test
    void anEditDuringPlayShowsTheSameFrameAnew() {
        playhead.play();
        playhead.advance(0.5);
        desk.edit((timeline, selected) ->
                Moving.shift(timeline, List.of(desk.item(0).id()), 0.25, false));
        assertThat(playhead.frame()).isEqualTo(30);
        assertThat(playhead.playing().get()).isTrue();
        assertThat(desk.posing.value("a", NodeFields.POSITION).x()).isCloseTo(115, within(1e-3f));
    }

    @Test
    void steppingBackFromFrameZeroEndsAtRest() {
        playhead.seek(0);
        playhead.step(-10);
        assertThat(playhead.isAtRest()).isTrue();
    }

    @Test
    void theLoopRangeFollowsARenameAndItsUndoing() {
        playhead.setLoopRange(new LoopRange(10, 19));
        desk.editing.editAnimation("Rename", animation -> animation.with(Fields.NAME, "other"));
        assertThat(playhead.loopRange()).contains(new LoopRange(10, 19));

        playhead.setLoopRange(new LoopRange(5, 9));
        desk.editing.undo();
        assertThat(playhead.loopRange()).contains(new LoopRange(5, 9));
    }
}
