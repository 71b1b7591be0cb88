package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.ui.stage.StageRobot;
import dev.kinora.editor.ui.timeline.TimelineRobot;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.testfx.robot.Motion;

/** Counts real gestures, and checks what must hold at the end of every job. */
abstract class JobTestBase extends EditorWindowTestBase {
    protected StageRobot onStage;
    protected TimelineRobot onTimeline;

    private Document start;
    private int gestures;

    protected void begin(Document given) throws IOException {
        open(DocumentWriter.write(given));
        start = document();
        onStage = new StageRobot(stage);
        onTimeline = new TimelineRobot(this);
    }

    protected void gesture(Runnable gesture) {
        gestures++;
        gesture.run();
        settle();
    }

    protected void click(Point2D point) {
        gesture(() -> clickOn(point, Motion.DIRECT));
    }

    protected void dragAcross(Point2D from, Point2D to, KeyCode... held) {
        gesture(() ->
                moveTo(from).press(held).drag(MouseButton.PRIMARY).dropTo(to).release(held));
    }

    protected void key(KeyCode key) {
        gesture(() -> type(key));
    }

    protected void keys(KeyCode... withCtrl) {
        gesture(() -> shortcut(withCtrl));
    }

    protected void typed(String text) {
        gesture(() -> enter(text));
    }

    protected void field(String id, String text) {
        gesture(() -> enter("#" + id, text));
    }

    protected long selectedBlock() {
        return onFx(() -> state().editing().selection().blocks().iterator().next());
    }

    protected List<Item> items() {
        return onFx(() -> List.copyOf(state().editing().timeline().items()));
    }

    protected Pose poseAt(int frame) {
        return onFx(() -> state().preview().frames().pose(frame));
    }

    /** The tracks by their types alone, an ease by its curve. */
    protected List<String> shapes() {
        return animation().tracks().stream().map(track -> shape(track.action())).toList();
    }

    private static String shape(ActionSpec action) {
        String name = action.has(Fields.CURVE)
                ? action.get(Fields.CURVE)
                : action.type().name();
        return action.children().isEmpty()
                ? name
                : action.children().stream().map(JobTestBase::shape).collect(Collectors.joining(", ", name + "(", ")"));
    }

    protected void finishWithin(int mostGestures) throws BadFileException {
        assertThat(gestures).isLessThanOrEqualTo(mostGestures);
        assertThat(onFx(() -> Checker.check(
                        state().editing().document(), state().preview().assets())))
                .isEmpty();
        assertThat(listWindows()).filteredOn(Stage.class::isInstance).containsExactly(stage);
        assertThat(onFx(() -> window.overlay().isOpen())).isFalse();

        shortcut(KeyCode.S);
        assertThat(DocumentFile.read(folder.resolve("test.kinora.json")).document())
                .isEqualTo(document());
        interact(() -> {
            while (state().editing().undoLabel().isPresent()) {
                state().editing().undo();
            }
        });
        assertThat(document()).isEqualTo(start);
    }
}
