package dev.kinora.editor.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.playback.emitters.EmitterSpan;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.internal.spec.NodeFields;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BurstGesturesTest extends EditorWindowTestBase {
    private TimelineRobot timeline;

    @BeforeEach
    void openAnEndlessEmitter() throws IOException {
        Files.write(folder.resolve("x.plist"), StartingEffect.SPARKLE.effect().toPlist());
        open("{'kinora': 1, 'nodes': [{'id': 'fx', 'kind': 'particles', 'effect': 'x.plist'}]}");
        timeline = new TimelineRobot(this);
    }

    private TimelinePanel panel() {
        return lookup("#timeline").queryAs(TimelinePanel.class);
    }

    private void expect(Integer... startsAndStops) {
        List<EmitterSpan> spans = onFx(() -> state().preview().frames().emitterSpans(0, 600));
        assertThat(spans.stream().flatMap(span -> Stream.of(span.start(), span.stop())))
                .containsExactly(startsAndStops);
        waitUntil(() -> panel().view().layout().bursts("fx").size() == spans.size());
        settle();
    }

    @Test
    void draggingWritesTheMarkersInOneStepEach() {
        expect(0, EmitterSpan.LATER);
        drag(timeline.part(Spot.Part.BURST_STOP, "fx")).dropTo(timeline.lane("fx", 0, 0.5));
        expect(0, 30);
        drag(timeline.lane("fx", 0, 0.25)).dropTo(timeline.lane("fx", 0, 1.25));
        expect(60, 90);
        Point2D start = timeline.part(Spot.Part.BURST_START, "fx");
        drag(start).dropTo(timeline.later(start, -0.25));
        expect(45, 90);

        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        expect(0, 30);
        assertThat(document().nodes().get(0).get(NodeFields.EMITTING)).isTrue();
    }

    @Test
    void theTimelinesLengthCountsTheTailAsTheTransportDoes() {
        expect(0, EmitterSpan.LATER);
        drag(timeline.part(Spot.Part.BURST_STOP, "fx")).dropTo(timeline.lane("fx", 0, 0.5));
        expect(0, 30);

        double length = onFx(() -> panel().view().layout().length());
        assertThat(Math.round(length * 60)).isGreaterThan(30).isEqualTo((long)
                onFx(() -> state().preview().frames().lastFrame()));
    }

    @Test
    void aBurstLooksSelectedOnlyWhenDeleteWouldRemoveIt() {
        expect(0, EmitterSpan.LATER);
        Color plain = colorOfBurst();

        interact(() -> state().editing().select(Selection.ofNode("fx")));
        assertThat(colorOfBurst()).isEqualTo(plain);

        interact(
                () -> panel().view().select(panel().view().layout().bursts("fx").get(0)));
        assertThat(colorOfBurst()).isNotEqualTo(plain);
    }

    private Color colorOfBurst() {
        settle();
        Point2D onScreen = timeline.lane("fx", 0, 1.2);
        return onFx(() -> {
            Point2D local = panel().screenToLocal(onScreen);
            return panel().snapshot(null, null).getPixelReader().getColor((int) local.getX(), (int) local.getY());
        });
    }

    @Test
    void burstsAreAddedAndRemovedByCommandAndByPointer() {
        expect(0, EmitterSpan.LATER);
        clickOn(timeline.lane("fx", 0, 1)).type(KeyCode.DELETE);
        expect();
        doubleClickOn(timeline.lane("fx", 0, 0.5));
        expect(30, 90);
        interact(() -> state().playhead().seek(48));
        interact(() -> state().commands().run("burst.stop"));
        expect(30, 48);

        clickOn(timeline.lane("fx", 0, 0.65)).type(KeyCode.DELETE);
        expect();
        assertThat(document().nodes().contains("fx")).isTrue();
    }
}
