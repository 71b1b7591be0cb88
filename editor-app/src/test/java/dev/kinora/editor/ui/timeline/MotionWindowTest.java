package dev.kinora.editor.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.spec.Fields;
import java.io.IOException;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class MotionWindowTest extends EditorWindowTestBase {
    /** The outer motion goes far, through another one, and names a second node. */
    private static final String DOCUMENT = """
            {'kinora': 1, 'nodes': [{'id': 'a'}, {'id': 'b'}], 'motions': [
              {'name': 'outer', 'action': {'type': 'Spawn', 'actions': [{'type': 'Motion', 'name': 'inner'},
                {'type': 'TargetedAction', 'target': 'b', 'action': {'type': 'FadeOut', 'duration': 1}}]}},
              {'name': 'inner', 'action': {'type': 'MoveTo', 'duration': 1, 'position': [900, 0]}}],
             'animations': [{'name': 'all', 'tracks': [{'target': 'a', 'action': {'type': 'Motion', 'name': 'outer'}}]}]}""".replace('\'', '"');

    @Test
    void leavingAMotionBringsBackTheZoom() throws IOException {
        open(DOCUMENT);
        TimelineView view = lookup("#timeline").queryAs(TimelinePanel.class).view();
        TimeAxis chosen = new TimeAxis(0, 300);
        interact(() -> view.setAxis(chosen));

        doubleClickOn(new TimelineRobot(this)
                .block(animation().tracks().get(0).action().id()));
        settle();
        assertThat(onFx(view::axis)).isNotEqualTo(chosen);
        type(KeyCode.ESCAPE);
        settle();
        assertThat(onFx(() -> state().editing().snapshot().openMotion())).isEmpty();
        assertThat(onFx(view::axis)).isEqualTo(chosen);
    }

    @Test
    void aMotionsThumbnailFollowsTheMotionsThatItUses() throws IOException {
        open(DOCUMENT);
        waitUntil(() -> squareWidth() > 0);
        long before = onFx(this::squareWidth);

        interact(() -> state().editing()
                .editDocument(
                        "Grow",
                        all -> all.withMotions(all.motions()
                                .map(motion -> motion.name().equals("inner")
                                        ? motion.with(Fields.ACTION, Trees.action("ScaleTo(0.01, 2)"))
                                        : motion))));
        waitUntil(() -> squareWidth() > 1.5 * before);
    }

    @Test
    void aThumbnailStandsStillAndShowsALateEntrance() throws IOException {
        open(DOCUMENT);
        waitUntil(() -> squareWidth() > 0);
        long before = onFx(this::squareWidth);
        clickOn("#actions-search").clickOn("#timeline");

        interact(() -> state().editing()
                .editDocument(
                        "Enter late",
                        all -> all.withMotions(all.motions()
                                .map(motion -> motion.name().equals("inner")
                                        ? motion.with(
                                                Fields.ACTION,
                                                Trees.action(
                                                        "Sequence(ScaleTo(0, 0), DelayTime(9), ScaleTo(0, 2), ScaleTo(0.1, 0))"))
                                        : motion))));

        waitUntil(() -> squareWidth() > 1.5 * before);
        for (int pulse = 0; pulse < 10; pulse++) {
            settle();
            assertThat(onFx(this::squareWidth)).isGreaterThan(before);
        }
    }

    /** Counts the pixels on the middle line of the outer motion's thumbnail that are not the colour of its left edge. */
    private long squareWidth() {
        return stage.getScene().lookup("#actions").lookupAll(".label").stream()
                .filter(node ->
                        node.getScene() != null && node instanceof Label label && "outer".equals(label.getText()))
                .map(node -> (Canvas) ((Label) node).getGraphic())
                .mapToLong(canvas -> {
                    Image image = canvas.snapshot(null, null);
                    int y = (int) image.getHeight() / 2;
                    return IntStream.range(1, (int) image.getWidth() - 1)
                            .filter(x -> image.getPixelReader().getArgb(x, y)
                                    != image.getPixelReader().getArgb(1, y))
                            .count();
                })
                .max()
                .orElse(0);
    }
}
