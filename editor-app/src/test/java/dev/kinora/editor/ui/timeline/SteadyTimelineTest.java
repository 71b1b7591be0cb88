package dev.kinora.editor.ui.timeline;

import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.editor.ui.kit.ViewportCanvas;
import dev.kinora.internal.document.Document;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import org.junit.jupiter.api.Test;

/** What stays where the user expects it: the rows through an edit, and a drag in a window that is busy. */
class SteadyTimelineTest extends EditorWindowTestBase {
    private static final String NODES = "{'id': 'a'}, {'id': 'b'}";

    @Test
    void firstBlocksInSeveralLanesLeaveTheNextRowInPlace() throws Exception {
        open(TestDocuments.text(NODES));
        TimelineRobot timeline = new TimelineRobot(this);
        double before = timeline.lane("b", 0, 0).getY();
        Document pasted = TestDocuments.of(NODES, track("a", move(1)), track("a", move(2)));

        interact(() -> state().editing().editDocument("Paste", old -> old.withAnimations(pasted.animations())));

        assertThat(animation().tracks()).hasSize(2);
        assertThat(timeline.lane("b", 0, 0).getY()).isEqualTo(before);
    }

    @Test
    void aDragEndsWhereTheButtonIsReleasedEvenIfTheLastMoveWasDropped() throws Exception {
        open(TestDocuments.text(NODES, track("a", move(0.5))));
        TimelineRobot timeline = new TimelineRobot(this);
        Point2D block = timeline.block(onFx(this::onlyItem).id());

        send(MouseEvent.MOUSE_PRESSED, block);
        send(MouseEvent.MOUSE_DRAGGED, timeline.later(block, 0.1));
        send(MouseEvent.MOUSE_RELEASED, timeline.later(block, 0.3));

        assertThat(onFx(this::onlyItem).start()).isEqualTo(0.3);
    }

    private Item onlyItem() {
        return state().editing().timeline().items().iterator().next();
    }

    private void send(EventType<MouseEvent> type, Point2D screen) {
        Node lanes = lookup("#timeline")
                .lookup((Node node) -> node instanceof ViewportCanvas)
                .query();
        interact(() -> {
            Point2D at = lanes.localToScene(lanes.screenToLocal(screen));
            lanes.fireEvent(new MouseEvent(
                    type,
                    at.getX(),
                    at.getY(),
                    screen.getX(),
                    screen.getY(),
                    MouseButton.PRIMARY,
                    1,
                    false,
                    false,
                    false,
                    false,
                    true,
                    false,
                    false,
                    false,
                    false,
                    false,
                    new PickResult(lanes, at.getX(), at.getY())));
        });
    }
}
