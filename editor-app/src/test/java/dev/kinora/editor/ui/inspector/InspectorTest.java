package dev.kinora.editor.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.edit.timeline.DefaultActions;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class InspectorTest extends EditorWindowTestBase {
    private static final String MOVE_THEN_FADE = """
            {'kinora': 1, 'nodes': [{'id': 'box', 'kind': 'rect', 'size': [80, 80], 'position': [200, 200]}],
             'animations': [{'name': 'a', 'tracks': [{'target': 'box', 'action': {'type': 'Sequence', 'actions': [
               {'type': 'MoveBy', 'duration': 0.5, 'delta': [100, 0]}, {'type': 'DelayTime', 'duration': 0.5},
               {'type': 'FadeOut', 'duration': 0.5}]}}]}]}""";

    private void openAndSelectMove() throws IOException {
        open(MOVE_THEN_FADE);
        interact(() -> state().editing()
                .selectBlocks(List.of(
                        state().editing().timeline().items().iterator().next().id())));
        settle();
    }

    private List<ActionSpec> lane() {
        return animation().tracks().get(0).action().children();
    }

    private NodeSpec box() {
        return document().nodes().get(0);
    }

    @Test
    void aWrongEntryIsRefusedInPlaceAndKeepsTheOldValue() throws IOException {
        openAndSelectMove();
        enter("#node-opacity", "300");
        assertThat(lookup(".refusal").queryLabeled().getText()).contains("300", "255");
        type(KeyCode.ESCAPE);
        assertThat(lookup("#node-opacity").queryTextInputControl().getText()).isEqualTo("255");
        assertThat(onFx(() -> state().editing().undoLabel())).isEmpty();
    }

    @Test
    void whileRecordingTheFieldsThatCannotBeKeyedAreDimmed() throws IOException {
        openAndSelectMove();
        assertThat(rowOpacity("#node-anchor-x")).isEqualTo(1);
        interact(() -> state().posing().recording().set(true));
        settle();
        assertThat(rowOpacity("#node-anchor-x")).isLessThan(0.7);
        assertThat(rowOpacity("#node-z")).isEqualTo(1);
        assertThat(rowOpacity("#node-skew-x")).isEqualTo(1);
    }

    @Test
    void aTypedNumberIsRecordedAsACountAndTheOrderMenuAsASetZ() throws IOException {
        open("""
                {'kinora': 1, 'nodes': [{'id': 'score', 'kind': 'label', 'text': '0'}, {'id': 'box', 'kind': 'rect'}],
                 'animations': [{'name': 'a', 'tracks': []}]}""");
        interact(() -> {
            state().editing().select(Selection.ofNodes(List.of("score")));
            state().posing().recording().set(true);
            state().playhead().seek(30);
        });
        settle();
        enter("#node-text", "250");
        clickOn("#menu-node")
                .clickOn("#menu-order")
                .moveTo("#menu-node-order-front")
                .clickOn("#menu-node-order-front");
        settle();
        assertThat(onFx(() -> state().editing().timeline().items()))
                .extracting(item -> item.core().type().name())
                .containsExactlyInAnyOrder("CountText", "SetZ");
    }

    private double rowOpacity(String field) {
        Node node = lookup(field).query();
        return onFx(() -> Stream.iterate(node, each -> each.getParent() != null, Node::getParent)
                .mapToDouble(Node::getOpacity)
                .min()
                .orElseThrow());
    }

    @Test
    void draggingANumberIsOneUndoStep() throws IOException {
        openAndSelectMove();
        drag("#node-position-x").moveBy(20, 0).dropBy(20, 0);
        assertThat(box().get(NodeFields.POSITION).x()).isCloseTo(240, within(1f));
        shortcut(KeyCode.Z);
        assertThat(box().get(NodeFields.POSITION).x()).isEqualTo(200);
        assertThat(onFx(() -> state().editing().undoLabel())).isEmpty();
    }

    @Test
    void aDurationTakesFramesAndLeavesLaterBlocksWhereTheyAre() throws IOException {
        openAndSelectMove();
        enter("#block-duration", "45f");
        assertThat(lane()).extracting(ActionSpec::duration).containsExactly(0.75f, 0.25f, 0.5f);
    }

    @Test
    void theSwitchTurnsAByIntoAToWithTheSameEnd() throws IOException {
        openAndSelectMove();
        clickOn("#block-as-to");
        assertThat(lane().get(0).get(Fields.POSITION)).isEqualTo(new Vec2(300, 200));
    }

    @Test
    void aPointBecomesAParameterWhoseValueTheFieldThenEdits() throws IOException {
        openAndSelectMove();
        clickOn("#parameter-delta").clickOn("#parameter-new");
        enter("hop");
        enter("#block-delta-y", "40");
        assertThat(animation().parameters()).containsExactly(Map.entry("hop", ParameterValue.of(new Vec2(100, 40))));
        assertThat(lane().get(0).parameter(Fields.DELTA)).contains("hop");
        clickOn("#parameter-delta").clickOn("#parameter-untie");
        assertThat(animation().parameters()).isEmpty();
        assertThat(lane().get(0).get(Fields.DELTA)).isEqualTo(new Vec2(100, 40));
    }

    @Test
    void aPlaceDerivesFromTheScreenAndIsEditedWhileAnotherIsPreviewed() throws IOException {
        openAndSelectMove();
        clickOn("#block-as-to").clickOn("#parameter-position").clickOn("#derive-screen");
        assertThat(lane().get(0).get(Fields.POSITION)).isEqualTo(new Vec2(300, 200));
        enter("#derived-position-times-x", "1");
        assertThat(lookup("#block-position-x").queryTextInputControl().getText())
                .isEqualTo("780");
        Document own = document();
        clickOn("#stage-screen").clickOn("#menu-stage-screen-phone");
        assertThat(lookup("#block-position-x").queryTextInputControl().getText())
                .isEqualTo("958");
        assertThat(onFx(() -> state().editing().committed())).isEqualTo(own);
        enter("#block-position-x", "1100");
        assertThat(lookup("#derived-position-plus-x").queryTextInputControl().getText())
                .isEqualTo("-38");
        interact(() -> state().editing().undo());
        clickOn("#stage-screen").clickOn("#menu-stage-screen-own");
        assertThat(document()).isEqualTo(own);
    }

    @Test
    void everyFieldOfEveryTypeHasAnEditor() throws IOException {
        open(MOVE_THEN_FADE);
        for (ActionType type : Catalog.ALL) {
            ActionSpec action = DefaultActions.of(type, box(), document());
            interact(() -> state().editing()
                    .edit(
                            "test",
                            before -> before.withAnimation(
                                            before.animation().withTracks(List.of(Track.of("box", action))))
                                    .selecting(List.of(action.id()))));
            settle();
            Set<String> ids = onFx(() -> lookup((Node node) -> node.getId() != null).queryAll().stream()
                    .map(Node::getId)
                    .collect(Collectors.toSet()));
            action.fields().stream()
                    .filter(field -> field.kind() != FieldKind.ACTION && field.kind() != FieldKind.ACTIONS)
                    .forEach(field -> assertThat(ids)
                            .as("%s.%s", type, field)
                            .anyMatch(id -> id.matches("(block|wrapper)-" + field.name() + "(-.*)?")));
        }
    }

    @Test
    void theFramesOfAnAnimateAreReorderedByDragAndRetimed() throws IOException {
        open("""
                {'kinora': 1, 'nodes': [{'id': 's', 'kind': 'sprite'}], 'animations': [{'name': 'a', 'tracks': [
                  {'target': 's', 'action': {'type': 'Animate', 'delay': 0.1, 'frames': ['a.png', 'b.png', 'c.png']}}]}]}""");
        interact(() -> state().editing()
                .selectBlocks(List.of(
                        state().editing().animation().tracks().get(0).action().id())));
        settle();
        interact(() -> lookup("#inspector").queryAs(ScrollPane.class).setVvalue(0.25));
        settle();
        // The Assets panel lists the same names.
        Node first = lookup("#block-frames").lookup("a.png").query();
        Node last = lookup("#block-frames").lookup("c.png").query();
        drag(first).dropTo(last);
        enter("#block-frames-units", "3");
        assertThat(animation().tracks().get(0).action().get(Fields.FRAMES))
                .containsExactly(new FrameSpec("b.png", 1), new FrameSpec("c.png", 1), new FrameSpec("a.png", 3));
    }
}
