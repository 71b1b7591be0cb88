package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Spot.Part;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.timeline.TimelineRobot;
import dev.kinora.internal.document.Document;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FindingYourWayTest extends EditorWindowTestBase {
    private TimelineRobot timeline;

    @BeforeEach
    void openScene() throws IOException {
        open("""
                {'kinora': 1, 'nodes': [{'id': 'panel', 'children': [
                   {'id': 'title', 'kind': 'rect', 'size': [400, 400], 'position': [480, 320]}, {'id': 'okButton'}]},
                   {'id': 'other'}],
                 'animations': [{'name': 'a', 'tracks': [
                   {'target': 'panel', 'action': {'type': 'FadeIn', 'duration': 0.25}},
                   {'target': 'title', 'action': {'type': 'FadeIn', 'duration': 0.5}},
                   {'target': 'okButton', 'action': {'type': 'FadeIn', 'duration': 1}},
                   {'target': 'other', 'action': {'type': 'FadeIn', 'duration': 3}}]}]}""");
        timeline = new TimelineRobot(this);
    }

    private List<Double> ends() {
        return onFx(() -> state().editing().timeline().items().stream()
                .map(Item::end)
                .map(end -> Math.rint(end * 100) / 100)
                .toList());
    }

    private Set<String> selected() {
        settle();
        return onFx(() -> state().editing().selection().nodes());
    }

    private int treeRows() {
        settle();
        return onFx(() -> lookup("#node-tree").<TreeView<?>>query().getExpandedItemCount());
    }

    private Bounds place(String query) {
        settle();
        return bounds(lookup(query).<Node>query()).query();
    }

    @Test
    void aParentsBarCarriesItsChildrenInOneStep() {
        Document before = document();
        Point2D bar = timeline.part(Part.BAR, "panel");
        Point2D end = new Point2D(timeline.ruler(1).getX() - 3, bar.getY());
        drag(end).dropTo(timeline.later(end, 1));
        assertThat(ends()).containsExactly(0.5, 1.0, 2.0, 3.0);
        shortcut(KeyCode.Z);
        assertThat(document()).isEqualTo(before);

        clickOn(timeline.part(Part.FOLD, "panel"));
        drag(timeline.part(Part.BAR, "panel")).dropTo(timeline.later(timeline.part(Part.BAR, "panel"), 0.5));
        assertThat(ends()).containsExactly(0.75, 1.0, 1.5, 3.0);
        assertThatThrownBy(() -> timeline.part(Part.HEADER, "title")).hasStackTraceContaining("does not show");

        interact(() -> state().editing().select(Selection.ofNode("title")));
        clickOn(timeline.part(Part.HEADER, "okButton"));
        assertThat(selected()).containsExactly("okButton");
    }

    @Test
    void aSearchNarrowsBothPanelsAndALockLetsThePointerPass() {
        Point2D firstChild = timeline.part(Part.HEADER, "title");
        shortcut(KeyCode.F);
        enter("ok");
        assertThat(selected()).containsExactly("okButton");
        assertThat(treeRows()).isEqualTo(2);
        assertThat(timeline.part(Part.HEADER, "okButton")).isEqualTo(firstChild);

        clickOn("#timeline-search").clickOn(timeline.ruler(2)).type(KeyCode.L);
        assertThat(treeRows()).as("a click on the lanes ends the typing").isEqualTo(2);

        clickOn("#stage");
        assertThat(selected()).containsExactly("title");
        assertThat(treeRows()).as("selecting a hidden node ends the search").isEqualTo(4);

        clickOn("#node-panel .lock");
        Document locked = document();
        drag("#stage").dropBy(40, 0);
        clickOn("#stage");
        assertThat(selected()).isEmpty();
        assertThat(document()).isEqualTo(locked);
    }

    @Test
    void panelsComeBackAsTheyWereAndTheCurvePickerLeavesItsBlockClear() {
        Bounds stagePlace = place("#stage");
        moveTo("#timeline").type(KeyCode.BACK_QUOTE);
        assertThat(place("#timeline").getHeight()).isGreaterThan(550);
        type(KeyCode.BACK_QUOTE);
        moveTo("#node-tree").push(KeyCode.SHIFT, KeyCode.BACK_QUOTE);
        assertThat(lookup("#node-tree").tryQuery()).isEmpty();
        push(KeyCode.SHIFT, KeyCode.BACK_QUOTE);
        moveTo("#stage").push(KeyCode.SHIFT, KeyCode.BACK_QUOTE);
        settle();
        clickOn("#show-stage");
        assertThat(place("#node-tree").getMaxX()).isCloseTo(stagePlace.getMinX(), within(6.0));
        assertThat(place("#stage").getWidth()).isCloseTo(stagePlace.getWidth(), within(1.0));
        assertThat(place("#stage").getHeight()).isCloseTo(stagePlace.getHeight(), within(1.0));

        for (int track : List.of(1, 3)) {
            long block = animation().tracks().get(track).action().id();
            clickOn(timeline.block(block)).type(KeyCode.C);
            Point2D start = timeline.startEdge(block);
            assertThat(place("#curve-card")
                            .intersects(
                                    start.getX(),
                                    start.getY() - 14,
                                    timeline.endEdge(block).getX() - start.getX(),
                                    14))
                    .isFalse();
            type(KeyCode.ESCAPE);
        }
    }
}
