package dev.kinora.editor.ui.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.edit.stage.Axis;
import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.state.Playhead;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class StageGesturesTest extends EditorWindowTestBase {
    private static final String NODES = """
            {'id': 'sky', 'kind': 'rect', 'size': [960, 640], 'position': [480, 320], 'color': '#203050'},
            {'id': 'a', 'kind': 'rect', 'size': [80, 80], 'position': [200, 200]},
            {'id': 'b', 'kind': 'ellipse', 'size': [80, 80], 'position': [500, 200]},
            {'id': 'hud', 'kind': 'rect', 'size': [60, 60], 'position': [833, 557]}""";

    private StageRobot on;

    private void openWith(String... tracks) throws IOException {
        open(TestDocuments.text(NODES, tracks));
        on = new StageRobot(stage);
    }

    /** Presses at the first point and passes through the others, with no steps between, which keeps the test quick. */
    private void hold(Point2D... points) {
        jump(points[0]);
        press(MouseButton.PRIMARY);
        Arrays.stream(points).skip(1).forEach(this::jump);
    }

    private void jump(Point2D point) {
        interact(() -> robotContext().getBaseRobot().moveMouse(point));
    }

    private void pull(Point2D... points) {
        hold(points);
        release(MouseButton.PRIMARY);
    }

    private void tap(Point2D point) {
        pull(point);
    }

    /** The headless platform never takes the focus from a window, so this calls the setter that a real one would. */
    private void setFocused(boolean focused) {
        onFx(() -> {
            Method setter = Window.class.getDeclaredMethod("setFocused", boolean.class);
            setter.setAccessible(true);
            return setter.invoke(stage, focused);
        });
    }

    private Set<String> selected() {
        return onFx(() -> state().editing().selection().nodes());
    }

    private Vec2 saved(String node, Field<Vec2> field) {
        return document().nodes().find(node).orElseThrow().get(field);
    }

    private ActionSpec action() {
        return animation().tracks().get(0).action();
    }

    private boolean shows(String query) {
        settle();
        return lookup(query).query().isVisible();
    }

    @Test
    void clicksAndBoxesSelectOverABackdrop() throws IOException {
        openWith();
        tap(on.node("a"));
        assertThat(selected()).containsExactly("a");
        assertThat(onFx(() -> state().hint().get())).contains("move a");

        press(KeyCode.SHORTCUT);
        tap(on.node("hud"));
        tap(on.node("a"));
        release(KeyCode.SHORTCUT);
        assertThat(selected()).containsExactly("hud");

        pull(on.point(100, 320), on.point(480, 190));
        assertThat(selected()).containsExactly("a", "b");

        tap(on.point(700, 60));
        assertThat(selected()).isEmpty();
        tap(on.point(60, 600));
        assertThat(selected()).containsExactly("sky");
        assertThat(onFx(() -> state().editing().undoLabel())).isEmpty();
    }

    @Test
    void aDragFollowsShiftAtOnceAndIsCancelledWhenTheWindowLosesTheFocus() throws IOException {
        openWith();
        Document before = document();
        Point2D start = on.node("a");
        hold(start, on.further(start, 60, 20));
        press(KeyCode.SHIFT);
        assertThat(saved("a", NodeFields.POSITION)).isEqualTo(new Vec2(260, 200));
        release(KeyCode.SHIFT);
        assertThat(saved("a", NodeFields.POSITION)).isEqualTo(new Vec2(260, 220));

        setFocused(true);
        setFocused(false);
        assertThat(document()).isEqualTo(before);
        setFocused(true);
        release(MouseButton.PRIMARY);
        assertThat(onFx(() -> state().editing().undoLabel())).isEmpty();
    }

    @Test
    void nodesMoveByDragArrowsAndGridAndEscapeCancels() throws IOException {
        openWith();
        Document before = document();
        Point2D start = on.node("a");
        hold(start, on.further(start, 60, 60));
        assertThat(saved("a", NodeFields.POSITION)).isEqualTo(new Vec2(260, 260));
        type(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
        assertThat(document()).isEqualTo(before);

        pull(start, on.further(start, 30, 10), on.further(start, 100, 40));
        assertThat(saved("a", NodeFields.POSITION)).isEqualTo(new Vec2(300, 240));
        shortcut(KeyCode.Z);
        assertThat(document()).isEqualTo(before);

        type(KeyCode.RIGHT).push(KeyCode.SHIFT, KeyCode.UP);
        assertThat(saved("a", NodeFields.POSITION)).isEqualTo(new Vec2(201, 210));
        assertThat(onFx(() -> state().playhead().isAtRest())).isTrue();

        push(KeyCode.SHIFT, KeyCode.G);
        pull(on.node("a"), on.point(403, 418));
        assertThat(saved("a", NodeFields.POSITION)).isEqualTo(new Vec2(400, 420));
    }

    @Test
    void theToolsRotateScaleAndMoveTheAnchor() throws IOException {
        openWith();
        tap(on.node("b"));
        Point2D centre = on.anchor("b");
        type(KeyCode.R);
        Point2D arm = on.handle(Gizmo.Kind.STRETCH, Axis.X);
        pull(arm, arm.add(Gizmo.ARM_LENGTH, 0));
        assertThat(saved("b", NodeFields.SCALE)).isEqualTo(new Vec2(2, 1));

        clickOn("#stage-tool-rotate");
        press(KeyCode.SHIFT);
        pull(
                centre.add(58, 0),
                centre.add(0, 58),
                centre.add(-58, 0),
                centre.add(0, -58),
                centre.add(58, 0),
                centre.add(3, 58));
        release(KeyCode.SHIFT);
        assertThat(saved("b", NodeFields.ROTATION)).isEqualTo(new Vec2(450, 450));

        type(KeyCode.Y);
        pull(centre, on.point(462, 276));
        assertThat(saved("b", NodeFields.ANCHOR)).isEqualTo(Vec2.ZERO);
        assertThat(saved("b", NodeFields.POSITION)).isEqualTo(new Vec2(460, 280));

        enter("#node-anchor-x", "1");
        assertThat(saved("b", NodeFields.POSITION)).isEqualTo(new Vec2(460, 120));
    }

    @Test
    void inTimeADragIsATrialUntilItIsKeptOrRecorded() throws IOException {
        openWith();
        interact(() -> state().playhead().seek(48));
        Point2D start = on.node("a");
        pull(start, on.further(start, 100, 0));
        assertThat(animation().tracks()).isEmpty();
        assertThat(shows("#stage-trial")).isTrue();
        interact(() -> state().playhead().seek(47));
        assertThat(shows("#stage-trial")).isFalse();

        interact(() -> state().playhead().seek(48));
        type(KeyCode.A);
        assertThat(shows("#stage-record-border")).isTrue();
        press(KeyCode.SHIFT);
        pull(start, on.further(start, 14, 80));
        release(KeyCode.SHIFT);
        assertThat(action().type()).isEqualTo(Catalog.MOVE_BY);
        assertThat(action().get(Fields.DELTA)).isEqualTo(new Vec2(0, 80));

        AnimationSpec recorded = animation();
        interact(() -> state().playhead().seek(Playhead.REST));
        pull(on.node("a"), on.point(100, 400));
        assertThat(saved("a", NodeFields.POSITION).y()).isCloseTo(400, within(3f));
        assertThat(animation()).isEqualTo(recorded);
    }

    @Test
    void recordKeysTheNodeAndNotTheSelectedBlockThatEndsBeneathIt() throws IOException {
        openWith(TestDocuments.track("a", "{'type': 'Place', 'position': [200, 400]}"));
        long place = action().id();
        interact(() -> {
            state().editing().selectBlocks(List.of(place));
            state().posing().recording().set(true);
            state().playhead().seek(30);
        });
        pull(on.point(200, 400), on.point(300, 400));
        assertThat(action().children()).extracting(each -> each.type()).containsExactly(Catalog.PLACE, Catalog.MOVE_BY);
        assertThat(action().children().get(0).get(Fields.POSITION)).isEqualTo(new Vec2(200, 400));
    }

    @Test
    void aPathsEndSnapsToANodeAndItsMiddleBends() throws IOException {
        openWith(TestDocuments.track("a", "{'type': 'MoveTo', 'duration': 0.5, 'position': [350, 200]}"));
        long block = action().id();
        tap(on.node("a"));
        pull(on.end(block), on.anchor("hud").add(3, -2));
        assertThat(action().get(Fields.POSITION)).isEqualTo(new Vec2(833, 557));
        assertThat(onFx(() -> state().editing().selection().blocks())).containsExactly(block);

        pull(on.middle(block), on.point(400, 540));
        assertThat(action().type()).isEqualTo(Catalog.BEZIER_TO);
        Vec2 halfWay = onFx(() -> state().preview().frames().pose(15).position(1));
        assertThat(PlaneGeometry.distance(halfWay, new Vec2(400, 540))).isLessThan(2 / on.zoom());

        doubleClickOn(on.middle(block));
        assertThat(action().type()).isEqualTo(Catalog.MOVE_TO);
    }

    @Test
    void aDoubleClickOnANodeDoesNotReachThePathThatItBringsUp() throws IOException {
        openWith(TestDocuments.track(
                "a", "{'type': 'CatmullRomBy', 'duration': 1, 'points': [[0, 0], [30, 30], [200, 400]]}"));
        doubleClickOn(on.point(230, 230));
        assertThat(action().get(Fields.POINTS)).hasSize(3);
        assertThat(onFx(() -> state().editing().selection().nodes())).containsExactly("a");
        assertThat(onFx(() -> state().editing().selection().blocks())).isEmpty();
    }

    @Test
    void aDoubleClickAddsAPointToASpline() throws IOException {
        openWith(TestDocuments.track(
                "a", "{'type': 'CatmullRomBy', 'duration': 1, 'points': [[0, 0], [0, 200], [0, 400]]}"));
        tap(on.node("a"));
        doubleClickOn(on.point(200, 500));
        List<Vec2> points = action().get(Fields.POINTS);
        assertThat(points).hasSize(4);
        assertThat(PlaneGeometry.distance(points.get(2), new Vec2(0, 300))).isLessThan(2 / on.zoom());
    }

    @Test
    void ghostsAreRedBeforeAndGreenAfterAndCannotBeClicked() throws IOException {
        openWith(TestDocuments.track("a", "{'type': 'MoveBy', 'duration': 0.2, 'delta': [0, 360]}"));
        tap(on.node("a"));
        interact(() -> state().playhead().seek(6));
        Color sky = colorAt(175, 260);
        push(KeyCode.SHIFT, KeyCode.O);
        assertThat(colorAt(175, 260).getRed()).isGreaterThan(sky.getRed() + 0.3);
        assertThat(colorAt(175, 500).getGreen()).isGreaterThan(sky.getGreen() + 0.2);
        assertThat(colorAt(175, 380)).isEqualTo(Color.WHITE);
        tap(on.point(175, 260));
        assertThat(selected()).isEmpty();
    }

    private Color colorAt(double x, double y) {
        settle();
        Node panel = lookup("#stage").query();
        Point2D point = on.point(x, y);
        return onFx(() -> {
            Point2D local = panel.screenToLocal(point);
            return panel.snapshot(null, null).getPixelReader().getColor((int) local.getX(), (int) local.getY());
        });
    }

    @Test
    void theViewZoomsAtThePointerPansAndFits() throws IOException {
        openWith();
        Point2D fitted = on.anchor("b");
        double zoom = on.zoom();
        jump(fitted);
        type(KeyCode.EQUALS);
        assertThat(on.zoom()).isGreaterThan(zoom);
        assertThat(on.anchor("b").distance(fitted)).isLessThan(2);

        Point2D zoomed = on.anchor("b");
        press(MouseButton.MIDDLE);
        jump(fitted.add(40, -30));
        release(MouseButton.MIDDLE);
        assertThat(on.anchor("b")).isEqualTo(zoomed.add(40, -30));

        type(KeyCode.DIGIT0);
        assertThat(on.anchor("b")).isEqualTo(fitted);
        assertThat(selected()).isEmpty();
    }

    @Test
    void theViewZoomsAtItsMiddleOnceThePointerHasLeft() throws IOException {
        openWith();
        Point2D middle = on.anchor("sky");
        jump(on.anchor("b"));
        jump(new Point2D(stage.getX() + stage.getWidth() - 20, middle.getY()));
        type(KeyCode.DIGIT1);
        assertThat(on.zoom()).isEqualTo(1);
        assertThat(on.anchor("sky").distance(middle)).isLessThan(2);
    }

    @Test
    void theContextMenuActsOnTheNodeUnderThePointer() throws IOException {
        openWith();
        Point2D point = on.node("b");
        interact(() -> {
            Node canvas = lookup("#stage-surface").query();
            Point2D inScene = canvas.localToScene(canvas.screenToLocal(point));
            canvas.fireEvent(new ContextMenuEvent(
                    ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                    inScene.getX(),
                    inScene.getY(),
                    point.getX(),
                    point.getY(),
                    false,
                    null));
        });
        clickOn("#menu-edit-delete");
        assertThat(document().nodes().all()).extracting(NodeSpec::id).containsExactly("sky", "a", "hud");
    }
}
