package dev.kinora.editor.ui.timeline;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.layout.Spot.Part;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.LoopRange;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class TimelineGesturesTest extends EditorWindowTestBase {
    private static final String NODES = "{'id': 'a', 'kind': 'rect', 'size': [40, 40]}, {'id': 'b'}";
    private static final String TURN = "{'type': 'RotateBy', 'duration': 0.5, 'angle': 90}";

    private TimelineRobot timeline;

    /** Opens the tracks with 0 to 3 s in view, and returns the ids of their items. */
    private List<Long> given(String... tracks) throws IOException {
        open(TestDocuments.text(NODES, tracks));
        timeline = new TimelineRobot(this);
        interact(() -> view().setAxis(new TimeAxis(0, 300)));
        return onFx(() -> lanes().items().stream().map(Item::id).toList());
    }

    private TimelineView view() {
        return ((TimelinePanel) stage.getScene().lookup("#timeline")).view();
    }

    private Timeline lanes() {
        return state().editing().timeline();
    }

    /** The tracks as {@code node: Type(children)}, with each leaf's duration. */
    private String tree() {
        return animation().tracks().stream()
                .map(track -> track.target() + ": " + tree(track.action()))
                .collect(Collectors.joining("; "));
    }

    private static String tree(ActionSpec action) {
        return action.type().name()
                + (action.children().isEmpty()
                        ? " " + NumberText.format(action.duration())
                        : action.children().stream()
                                .map(TimelineGesturesTest::tree)
                                .collect(Collectors.joining(", ", "(", ")")));
    }

    /** Puts the pointer on a point in one step, where the robot's own move would take one for each pixel. */
    private void jumpTo(Point2D point) {
        robotContext().getMouseRobot().move(point);
    }

    private void carry(Point2D from, Point2D to) {
        jumpTo(from);
        press(MouseButton.PRIMARY);
        jumpTo(from.midpoint(to));
        jumpTo(to);
    }

    private void drag(Point2D from, Point2D to) {
        carry(from, to);
        release(MouseButton.PRIMARY);
    }

    private void click(Point2D point) {
        jumpTo(point);
        clickOn(MouseButton.PRIMARY);
    }

    private String caption() {
        return onFx(() -> {
            Label caption = (Label) stage.getScene().lookup("#timeline-caption");
            return caption.isVisible() ? caption.getText() : "";
        });
    }

    private Set<Long> selected() {
        return onFx(() -> state().editing().selection().blocks());
    }

    @Test
    void theRulerScrubsAndSetsALoopRangeWithoutAnEdit() throws IOException {
        given(track("a", move(1)));
        drag(timeline.ruler(0.2), timeline.ruler(0.75));
        assertThat(state().playhead().frame()).isEqualTo(45);
        click(timeline.rest());
        assertThat(state().playhead().isAtRest()).isTrue();

        drag(timeline.loopStrip(1), timeline.loopStrip(0.5));
        drag(timeline.loopStrip(0.75), timeline.loopStrip(1.25));
        assertThat(onFx(() -> state().playhead().loopRange())).contains(new LoopRange(60, 90));
        assertThat(state().editing().undoLabel()).isEmpty();
    }

    @Test
    void aDraggedBlockLeavesAGapOverlapsOrIsInsertedAndEscapeCancels() throws IOException {
        List<Long> ids = given(track("a", sequence(move(1), TURN)));
        long turn = ids.get(1);
        drag(timeline.block(turn), timeline.later(timeline.block(turn), 0.5));
        assertThat(tree()).isEqualTo("a: Sequence(MoveBy 1, DelayTime 0.4999, RotateBy 0.5)");

        carry(timeline.block(turn), timeline.later(timeline.block(turn), -1.25));
        assertThat(caption()).endsWith("plays with Move by");
        assertThat(tree()).isEqualTo("a: Spawn(MoveBy 1, Sequence(DelayTime 0.25, RotateBy 0.5))");
        type(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
        assertThat(tree()).isEqualTo("a: Sequence(MoveBy 1, DelayTime 0.4999, RotateBy 0.5)");

        drag(timeline.block(turn), timeline.startEdge(ids.get(0)));
        assertThat(tree()).isEqualTo("a: Sequence(RotateBy 0.5, MoveBy 1)");
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        assertThat(state().editing().modified().get()).isFalse();
    }

    @Test
    void aCopyGoesToAnotherNodeAndAnImpossibleDropSaysWhy() throws IOException {
        List<Long> ids = given(track("a", sequence(move(1), delay(0.5), "{'type': 'FlipX', 'flip': true}")));
        carry(timeline.block(ids.get(1)), timeline.lane("b", 0, 1));
        assertThat(caption()).contains("needs a sprite");
        release(MouseButton.PRIMARY);
        assertThat(state().editing().undoLabel()).isEmpty();

        press(KeyCode.CONTROL);
        drag(timeline.block(ids.get(0)), timeline.lane("b", 0, 0.5));
        assertThat(tree()).isEqualTo("a: Sequence(MoveBy 1, DelayTime 0.5, FlipX 0); b: MoveBy 1");
    }

    @Test
    void edgesResizeRippleAndStretchABoxSelection() throws IOException {
        List<Long> ids = given(track("a", sequence(move(1), TURN)));
        press(KeyCode.SHIFT);
        drag(timeline.endEdge(ids.get(0)), timeline.later(timeline.endEdge(ids.get(0)), -0.5));
        release(KeyCode.SHIFT);
        assertThat(tree()).isEqualTo("a: Sequence(MoveBy 0.5, RotateBy 0.5)");

        drag(timeline.lane("b", 0, 1.5), timeline.lane("a", 0, 0.25));
        assertThat(selected()).containsExactlyElementsOf(ids);
        drag(timeline.endEdge(ids.get(1)), timeline.later(timeline.endEdge(ids.get(1)), 1));
        assertThat(tree()).isEqualTo("a: Sequence(MoveBy 1, RotateBy 1)");

        click(timeline.part(Part.FOLD, "a"));
        drag(timeline.part(Part.BAR, "a"), timeline.later(timeline.part(Part.BAR, "a"), 0.5));
        assertThat(tree()).isEqualTo("a: Sequence(DelayTime 0.5, MoveBy 1, RotateBy 1)");
    }

    @Test
    void theLoopHandleChipsAndInfinityWrapAndUnwrap() throws IOException {
        long turn = given(
                        track("a", sequence(move(0.5), "{'type': 'Ease', 'curve': 'SineIn', 'action': " + TURN + "}")))
                .get(1);
        drag(timeline.part(Part.LOOP_HANDLE, turn), timeline.later(timeline.part(Part.LOOP_HANDLE, turn), 1.1));
        assertThat(tree()).isEqualTo("a: Sequence(MoveBy 0.5, Repeat(Ease(RotateBy 0.5)))");
        assertThat(onFx(() -> lanes().length())).isEqualTo(2);

        List<ActionSpec> chips = onFx(() -> lanes().wrapped(turn).orElseThrow().wrappers());
        drag(
                timeline.part(Part.CHIP, chips.get(1).id()),
                timeline.part(Part.CHIP, chips.get(0).id()));
        assertThat(tree()).isEqualTo("a: Sequence(MoveBy 0.5, Ease(Repeat(RotateBy 0.5)))");
        type(KeyCode.DELETE);
        assertThat(tree()).isEqualTo("a: Sequence(MoveBy 0.5, Repeat(RotateBy 0.5))");

        click(timeline.block(turn));
        click(timeline.forever(turn));
        assertThat(tree())
                .isEqualTo("a: MoveBy 0.5; a: Sequence(DelayTime 0.5, RunAction(RepeatForever(RotateBy 0.5)))");
    }

    @Test
    void aClosedGroupOpensUnderADragAndTakesTheBlock() throws IOException {
        List<Long> ids = given(track("a", sequence(sequence(TURN, TURN), delay(0.5), move(0.5))));
        carry(timeline.block(ids.get(3)), timeline.block(ids.get(0)));
        waitUntil(() -> view().layout().rows().isOpen(ids.get(0)));
        jumpTo(timeline.lane("a", 1, 1.25));
        release(MouseButton.PRIMARY);
        assertThat(tree()).isEqualTo("a: Sequence(RotateBy 0.5, RotateBy 0.5, MoveBy 0.5)");
        assertThat(onFx(() -> lanes().item(ids.get(3)).orElseThrow().container().id()))
                .isEqualTo(ids.get(0));
    }

    @Test
    void keysWalkSplitCopyAndDeleteWithoutReachingTheNode() throws IOException {
        List<Long> ids = given(track("a", sequence(TURN, move(1))));
        click(timeline.ruler(1));
        type(KeyCode.DOWN);
        assertThat(selected()).containsExactly(ids.get(1));
        type(KeyCode.S);
        assertThat(tree()).isEqualTo("a: Sequence(RotateBy 0.5, MoveBy 0.5, MoveBy 0.5)");

        shortcut(KeyCode.X);
        type(KeyCode.DELETE);
        click(timeline.part(Part.HEADER, "b"));
        shortcut(KeyCode.SHIFT, KeyCode.V);
        push(KeyCode.ALT, KeyCode.LEFT);
        type(KeyCode.CLOSE_BRACKET);
        assertThat(tree())
                .isEqualTo("a: Sequence(RotateBy 0.5, MoveBy 0.5); b: Sequence(DelayTime 0.9833, MoveBy 0.5)");
        assertThat(state().playhead().frame()).isEqualTo(89);
    }

    @Test
    void aMarkerTellsTheFrameOnWhichItReallyFiresAndFlashesInPlay() throws IOException {
        long marker = given(track("a", sequence(move(2), call("done")))).get(1);
        jumpTo(timeline.block(marker));
        waitUntil(() -> stage.getScene().lookup("#timeline-caption").isVisible());
        assertThat(caption()).isEqualTo("done · 2 s, fires on frame 121");

        int flashes = onFx(() -> {
            state().playhead().seek(119);
            state().playhead().play();
            state().playhead().advance(0.1);
            state().playhead().pause();
            return stage.getScene().getRoot().lookupAll(".flash").size();
        });
        assertThat(flashes).isEqualTo(1);
    }

    @Test
    void undoScrollsToWhatItRestoresAndTheOutlineShowsTheSameSelection() throws IOException {
        long far = given(track("a", sequence(move(1), delay(30), TURN))).get(1);
        interact(() -> state().editing().selectBlocks(List.of(far)));
        click(timeline.block(far));
        type(KeyCode.DELETE, KeyCode.DIGIT0);
        shortcut(KeyCode.Z);
        assertThat(timeline.timeAt(timeline.block(far))).isCloseTo(31.25, within(0.05));

        push(KeyCode.SHIFT, KeyCode.T);
        settle();
        Outline outline = lookup("#outline").queryAs(Outline.class);
        assertThat(onFx(() ->
                        outline.getSelectionModel().getSelectedItem().getValue().text()))
                .isEqualTo("Rotate by 90°");
    }

    @Test
    void anActionFromThePaletteStartsWithTheBlockThatItIsDroppedOn() throws IOException {
        long turn = given(track("a", sequence(delay(0.5), TURN))).get(0);
        dropFromPalette(Catalog.MOVE_BY, timeline.block(turn));
        dropFromPalette(Catalog.EASE, timeline.block(turn));
        assertThat(tree())
                .isEqualTo(
                        "a: Spawn(Sequence(DelayTime 0.5, Ease(RotateBy 0.5)), Sequence(DelayTime 0.5, MoveBy 0.5))");
    }

    private void dropFromPalette(ActionType type, Point2D onScreen) {
        interact(() -> lookup("#actions-search").queryTextInputControl().setText(type.name()));
        settle();
        drag(onFx(() -> lookup("#actions .list-cell")
                        .match(cell -> cell.isVisible()
                                && from(cell).lookup(type.name()).tryQuery().isPresent())
                        .<Node>query()))
                .moveBy(20, 0)
                .dropTo(onScreen);
        settle();
    }

    @Test
    void theBlockMenusKeysGroupUngroupReverseAndDuplicate() throws IOException {
        given(track("a", sequence(TURN, TURN)));
        String start = tree();
        moveTo(timeline.ruler(0.2));
        shortcut(KeyCode.A);
        shortcut(KeyCode.G);
        assertThat(animation().tracks().get(0).action().get(Fields.LABEL)).isEqualTo("Group 1");
        shortcut(KeyCode.SHIFT, KeyCode.G);
        assertThat(tree()).isEqualTo(start);
        shortcut(KeyCode.R);
        shortcut(KeyCode.D);
        assertThat(animation().tracks().get(0).action().children())
                .extracting(turn -> turn.get(Fields.ANGLE).x())
                .containsExactly(90f, 90f, -90f, -90f, -90f, -90f);
    }

    @Test
    void theButtonsThatComeWithABlockTakeNeitherItsFirstClickNorADoubleClick() throws IOException {
        List<Long> ids = given(track("a", sequence(move(0.8), move(0.8), move(0.8))));
        String before = tree();
        click(timeline.forever(ids.get(0)));
        assertThat(selected()).containsExactly(ids.get(0));
        press(KeyCode.SHORTCUT);
        click(timeline.part(Part.LOOP_HANDLE, ids.get(1)));
        release(KeyCode.SHORTCUT);
        assertThat(selected()).containsExactly(ids.get(0), ids.get(1));
        click(timeline.forever(ids.get(1)));
        assertThat(selected()).containsExactly(ids.get(1));

        jumpTo(timeline.forever(ids.get(2)));
        doubleClickOn(MouseButton.PRIMARY);
        assertThat(tree()).isEqualTo(before);
        enter("last");
        assertThat(onFx(() -> lanes().item(ids.get(2)).orElseThrow().core().get(Fields.LABEL)))
                .isEqualTo("last");
    }

    @Test
    void shiftClickExtendsTheSelectionAndLoopForeverMakesOneLoopOfIt() throws IOException {
        List<Long> ids = given(track("a", sequence(move(0.5), TURN, move(0.5))), track("b", move(1)));
        click(timeline.block(ids.get(0)));
        press(KeyCode.SHIFT);
        click(timeline.endEdge(ids.get(2)));
        click(timeline.block(ids.get(3)));
        release(KeyCode.SHIFT);
        assertThat(selected()).containsExactlyElementsOf(ids);

        String before = tree();
        shortcut(KeyCode.L);
        assertThat(tree())
                .isEqualTo(
                        "a: RepeatForever(Sequence(MoveBy 0.5, RotateBy 0.5, MoveBy 0.5)); b: RepeatForever(MoveBy 1)");
        shortcut(KeyCode.L);
        assertThat(tree()).isEqualTo(before);
    }
}
