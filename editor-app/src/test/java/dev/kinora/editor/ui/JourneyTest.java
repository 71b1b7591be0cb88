package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.ActionFile;
import dev.kinora.Animator;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.ui.files.Lesson;
import dev.kinora.editor.ui.timeline.TimelineRobot;
import dev.kinora.engine.Director;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.NodeFields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;

/** From an empty document to a game that plays the export. */
class JourneyTest extends EditorWindowTestBase {
    private Node paletteRow(ActionType type) {
        interact(() -> lookup("#actions-search").queryTextInputControl().setText(type.name()));
        settle();
        return onFx(() -> lookup("#actions .list-cell")
                .match(cell -> cell.isVisible()
                        && from(cell).lookup(type.name()).tryQuery().isPresent())
                .query());
    }

    @Test
    void whatIsComposedAndScrubbedIsWhatAFreshManagerPlays() throws IOException {
        TimelineRobot timeline = new TimelineRobot(this);
        clickOn("#add-node").clickOn("#add-rect");
        settle();
        NodeSpec box = document().nodes().get(0);
        drag(paletteRow(Catalog.MOVE_BY)).moveBy(20, 0).dropTo(timeline.lane(box.id(), 0, 0));
        drag(paletteRow(Catalog.ROTATE_BY)).moveBy(20, 0).dropTo(timeline.lane(box.id(), 0, 1));
        settle();
        Point2D turn = timeline.block(
                onFx(() -> state().editing().selection().blocks().iterator().next()));
        drag(turn).dropTo(timeline.later(turn, -0.25));
        assertThat(animation().tracks().get(0).action().children())
                .extracting(ActionSpec::type)
                .containsExactly(Catalog.MOVE_BY, Catalog.DELAY_TIME, Catalog.ROTATE_BY);

        Document composed = document();
        Map<Integer, Pose> scrubbed = new TreeMap<>();
        drag(timeline.ruler(1.4));
        for (double seconds : new double[] {1.1, 0.2, 0.9, 0.05, 0.4, 1.3}) {
            moveTo(timeline.ruler(seconds));
            Pose shown = onFx(() -> state().posing().pose());
            scrubbed.put(shown.frame(), shown);
        }
        drop();
        assertThat(document()).isSameAs(composed);
        assertThat(scrubbed).hasSize(6);

        Path export = folder.resolve("box.actions.json");
        chosenFiles.add(export);
        shortcut(KeyCode.E);
        type(KeyCode.ENTER);
        waitUntil(() -> Files.exists(export));

        Director director = new Director();
        dev.kinora.engine.Node node = new dev.kinora.engine.Node();
        node.setName(box.name());
        node.setPosition(
                box.get(NodeFields.POSITION).x(), box.get(NodeFields.POSITION).y());
        director.getScene().addChild(node);
        new Animator(ActionFile.read(export), director.getScene())
                .play(animation().name());
        for (int frame = 0; frame <= 90; frame++) {
            director.tick(1f / 60);
            Pose shown = scrubbed.containsKey(frame) ? scrubbed.get(frame) : poseAt(frame);
            assertThat(new Vec2(node.getPositionX(), node.getPositionY()))
                    .as("frame %d", frame)
                    .isEqualTo(shown.position(0));
            assertThat(node.getRotationX())
                    .as("frame %d", frame)
                    .isEqualTo(shown.rotation(0).x());
        }
        assertThat(node.getRotationX()).isEqualTo(90);
    }

    private Pose poseAt(int frame) {
        return onFx(() -> state().preview().frames().pose(frame));
    }

    @Test
    void aFirstRunPlaysASampleAndLinksToEveryLesson() {
        interact(window::welcome);
        waitUntil(() -> state().playhead().frame() > 2);
        assertThat(onFx(() -> state().editing().modified().get())).isFalse();
        interact(() -> state().playhead().pause());
        for (Lesson lesson : Lesson.values()) {
            clickOn("#guide-help-lesson-" + lesson.key());
            assertThat(document()).isEqualTo(lesson.start());
            assertThat(onFx(() -> Checker.check(
                            state().editing().document(), state().preview().assets())))
                    .isEmpty();
            for (String step : lesson.steps()) {
                assertThat(lookup("#guide-step").queryLabeled().getText()).isEqualTo(step);
                interact(() -> lookup("#guide-next").queryButton().fire());
            }
            settle();
        }
    }

    @Test
    void noTwoCommandsShareAKeyInOnePlace() {
        assertThat(state().commands().all().stream()
                        .flatMap(command -> command.keys().stream()
                                .map(keys -> List.of(KeyCombination.valueOf(keys), command.keyPanel()))))
                .hasSizeGreaterThan(50)
                .doesNotHaveDuplicates();
    }
}
