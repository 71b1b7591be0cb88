package dev.kinora.editor.ui.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.draw.Blend;
import dev.kinora.draw.BlendFactor;
import dev.kinora.draw.DrawItem;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.TestEffects;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.paint.PixelBox;
import dev.kinora.editor.paint.TilePainter;
import dev.kinora.editor.state.AsyncQuery;
import dev.kinora.editor.state.Posing;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.editor.ui.stage.gestures.StagePointer;
import dev.kinora.editor.ui.stage.painting.GuideLayer;
import dev.kinora.editor.ui.stage.painting.SceneLayer;
import dev.kinora.editor.ui.stage.painting.SoftwareLayer;
import dev.kinora.editor.ui.stage.view.StageOptions;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.editor.work.Background;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.transform.Scale;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

/** Whatever happened before, the stage shows the pixels of one that has only just been made. */
class StageRepaintingTest extends EditorWindowTestBase {
    private static final String NODES = """
            {'id': 'sky', 'kind': 'rect', 'size': [960, 300], 'position': [480, 320], 'color': '#203050'},
            {'id': 'late', 'kind': 'sprite', 'image': 'late.png', 'size': [200, 200], 'position': [300, 300]},
            {'id': 'glow', 'kind': 'ellipse', 'size': [180, 90], 'position': [400, 300], 'blend': 'add', 'opacity': 90},
            {'id': 'odd', 'kind': 'rect', 'size': [90, 90], 'position': [500, 340], 'blend': [775, 769]},
            {'id': 'box', 'size': [200, 90], 'position': [500, 200], 'rotation': 20, 'clip': true, 'children': [
              {'id': 'text', 'kind': 'label', 'text': 'Big win', 'fontSize': 70, 'position': [60, 40]}]},
            {'id': 'fx', 'kind': 'particles', 'effect': 'a.plist', 'position': [420, 330], 'scale': 6}""";
    private static final List<String> IDS = List.of("late", "glow", "odd", "box", "text", "fx");
    private static final String MOVE = "{'type': 'MoveBy', 'duration': 1, 'delta': [240, 110]}";

    private final Random random = new Random(19);
    private int[] shown = {};

    private static int[] pixelsOf(Node node, int width, int height) {
        SnapshotParameters part = new SnapshotParameters();
        part.setViewport(new Rectangle2D(0, 0, width, height));
        int[] argb = new int[width * height];
        node.snapshot(part, null)
                .getPixelReader()
                .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
        return argb;
    }

    private StagePanel panel() {
        return (StagePanel) stage.getScene().lookup("#stage");
    }

    /** Returns the pixels. */
    private int[] assertAsNew(String after) {
        return onFx(() -> {
            Region surface = (Region) panel().lookup("#stage-surface");
            int width = (int) surface.getWidth();
            int height = (int) surface.getHeight();
            int[] repainted = pixelsOf(surface, width, height);
            StageView view = panel().view();
            StackPane fresh = new StackPane();
            fresh.getChildren().add(new SceneLayer(fresh, window, view));
            fresh.getChildren().add(new GuideLayer(fresh, view, new StagePointer(new Region(), view)));
            new Stage().setScene(new Scene(fresh, width, height));
            assertThat(Arrays.mismatch(repainted, pixelsOf(fresh, width, height)))
                    .as(after)
                    .isEqualTo(-1);
            return repainted;
        });
    }

    private void change(String what, Runnable change) {
        int[] before = shown;
        interact(change);
        waitUntil(() -> !state().playhead().isCatchingUp());
        shown = assertAsNew(what);
        assertThat(Arrays.mismatch(shown, before)).as(what).isNotNegative();
    }

    @Test
    void afterSeeksEditsDragsAndChangesOfTheView() throws IOException {
        TestEffects.write(folder.resolve("a.plist"), TestEffects.square(770, 1));
        open(TestDocuments.text(
                NODES,
                TestDocuments.track("late", MOVE),
                TestDocuments.track("text", MOVE),
                TestDocuments.track("fx", MOVE)));
        change("a seek", () -> state().playhead().seek(10));
        change("selecting", () -> state().editing().select(Selection.ofNode("late")));
        change("a step", () -> state().playhead().step(1));
        Files.copy(Path.of("../samples/art/popup/star.png"), folder.resolve("late.png"));
        change("a picture's arrival", () -> {
            state().preview().assets().invalidate(path -> true);
            state().preview().picturesChanged();
        });
        Posing.PoseChange drag = onFx(() -> state().posing().begin());
        for (String id : IDS) {
            Vec2 to = new Vec2(random.nextInt(700), 100 + random.nextInt(400));
            change("dragging " + id, () -> drag.show(NodeFields.POSITION, Map.of(id, to)));
        }
        interact(() -> drag.commit("drag"));
        change("reordering", this::reverseNodes);
        change("an undo", () -> state().editing().undo());
        change("the grid", () -> state().commands().run(StageOptions.GRID));
        change("zooming", () -> state().commands().run(StageCommands.ZOOM_ACTUAL));
        change("panning", this::pan);
        change("resizing", () -> panel().setMaxWidth(panel().getWidth() - 37));
    }

    private void reverseNodes() {
        List<NodeSpec> roots =
                new ArrayList<>(state().editing().document().nodes().roots());
        Collections.reverse(roots);
        state().editing().editDocument("reorder", document -> document.withNodes(new NodeTree(roots)));
    }

    private void pan() {
        panel().fireEvent(new ScrollEvent(
                ScrollEvent.SCROLL,
                0,
                0,
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                33.5,
                -21,
                0,
                0,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null));
    }

    @Test
    void aDenseEffectIsADraftOnlyWhileItPlays() {
        int side = 200;
        Picture noise = Picture.of(
                new Pixels(side, side, random.ints((long) side * side).toArray()));
        Blend blend = new Blend(BlendFactor.SRC_ALPHA, BlendFactor.ONE_MINUS_SRC_ALPHA, false);
        List<DrawItem<Picture>> items = Collections.nCopies(
                110, new DrawItem<>(Matrix.scaling(side, side), noise, false, Rgb.WHITE, 0.1, blend, List.of()));
        int[] full = new int[side * side];
        new TilePainter(side, side, 0xff000000).repaint(items, full);
        interact(() -> {
            SoftwareLayer layer = new SoftwareLayer(new AsyncQuery<>(Background.NONE, () -> {}));
            layer.getTransforms().add(new Scale(2, 2));
            layer.show(items, new PixelBox(0, 0, side, side), 2, true);
            assertThat(Arrays.mismatch(pixelsOf(layer, side, side), full)).isNotNegative();
            layer.show(items, new PixelBox(0, 0, side, side), 2, false);
            assertThat(Arrays.mismatch(pixelsOf(layer, side, side), full)).isEqualTo(-1);
        });
    }
}
