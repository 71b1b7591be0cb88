package dev.kinora.editor.ui.stage.painting;

import static dev.kinora.editor.ui.kit.Drawing.faded;

import dev.kinora.editor.edit.stage.Anchoring;
import dev.kinora.editor.edit.stage.Extent;
import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.edit.stage.paths.PathHandle;
import dev.kinora.editor.edit.stage.paths.PathView;
import dev.kinora.editor.paint.HitTester;
import dev.kinora.editor.paint.PixelBox;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.ui.stage.gestures.GizmoTarget;
import dev.kinora.editor.ui.stage.gestures.PathGesture;
import dev.kinora.editor.ui.stage.gestures.PathTarget;
import dev.kinora.editor.ui.stage.gestures.SelectNodesGesture;
import dev.kinora.editor.ui.stage.gestures.StagePointer;
import dev.kinora.editor.ui.stage.gestures.StageTarget;
import dev.kinora.editor.ui.stage.view.GuideCanvas;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** Paints all that lies above the scene: the grid, outlines, paths, handles, and what a drag shows. */
public final class GuideLayer extends Pane {
    private static final double LEAST_GRID_PIXELS = 6;
    private static final int STRONG_LINE_EVERY = 5;
    private static final Color HOVERED = Color.web("#a9d1ff");
    private static final Color GRID = Color.web("#8b95ab");

    private final StageView view;
    private final StagePointer pointer;

    // Apart, so that what stands still is not painted again when the selected node moves.
    private final MarkCanvas grid = new MarkCanvas();
    private final MarkCanvas pathLines = new MarkCanvas();
    private final MarkCanvas nodeGuides = new MarkCanvas();
    private final MarkCanvas pathHandles = new MarkCanvas();

    /** It is a layout root, so asking it for a layout schedules a repaint and disturbs nothing else. */
    public GuideLayer(Region surface, StageView view, StagePointer pointer) {
        this.view = view;
        this.pointer = pointer;
        setManaged(false);
        setMouseTransparent(true);
        getChildren().addAll(grid, pathLines, nodeGuides, pathHandles);
        surface.layoutBoundsProperty().subscribe(size -> resize(size.getWidth(), size.getHeight()));
        view.changed().listen(this::requestLayout);
        pointer.changed().listen(this::requestLayout);
    }

    @Override
    protected void layoutChildren() {
        Set<Long> blocks = view.selectedBlocks();
        List<PathView> paths = view.paths();
        Optional<PathHandle> onPath = target(PathTarget.class).map(PathTarget::handle);
        show(grid, this::paintGrid);
        show(
                pathLines,
                canvas -> paths.forEach(path -> PathPainter.paintLine(canvas, path, blocks, getLayoutBounds())));
        show(nodeGuides, this::paintNodeGuides);
        show(pathHandles, canvas -> paths.forEach(path -> PathPainter.paintHandles(canvas, path, blocks, onPath)));
    }

    private void show(MarkCanvas layer, Consumer<GuideCanvas> painting) {
        GuideCanvas canvas = new GuideCanvas();
        painting.accept(canvas);
        layer.show(canvas.marks(), new PixelBox(0, 0, (int) getWidth(), (int) getHeight()));
    }

    private void paintNodeGuides(GuideCanvas canvas) {
        paintOutlines(canvas);
        pointer.dragging().ifPresent(now -> now.gesture().paint(canvas, now.input(), view.viewport()));
        boolean gizmoHidden = pointer.dragging()
                .filter(now -> now.gesture() instanceof SelectNodesGesture || now.gesture() instanceof PathGesture)
                .isPresent();
        view.gizmo().filter(gizmo -> !gizmoHidden).ifPresent(gizmo -> paintGizmo(canvas, gizmo));
    }

    private <T extends StageTarget> Optional<T> target(Class<T> kind) {
        return pointer.target().filter(kind::isInstance).map(kind::cast);
    }

    private void paintGizmo(GuideCanvas canvas, Gizmo gizmo) {
        if (gizmo.handles().get(0).kind() == Gizmo.Kind.ANCHOR) {
            Matrix box = view.viewport().matrix().times(Anchoring.box(gizmo.dragged()));
            Anchoring.SNAP_POINTS.forEach(point -> canvas.roundKnob(box.apply(point), 2.5, Color.WHITE, Color.WHITE));
        }
        GizmoPainter.paint(canvas, gizmo, target(GizmoTarget.class).map(GizmoTarget::handle));
    }

    private void paintOutlines(GuideCanvas canvas) {
        Pose pose = view.pose();
        pointer.target()
                .filter(target -> pointer.dragging().isEmpty())
                .flatMap(StageTarget::outlined)
                .filter(id -> pose.nodes().contains(id) && !view.selected().contains(id))
                .ifPresent(id -> canvas.outline(boxOf(pose, pose.nodes().indexOf(id)), HOVERED));
        view.dropTarget()
                .filter(pose.nodes()::contains)
                .ifPresent(id -> canvas.outline(boxOf(pose, pose.nodes().indexOf(id)), GuideCanvas.ACTIVE));
        Set<String> inTrialPose = view.state().posing().trialNodes();
        for (String id : view.selected()) {
            int node = pose.nodes().indexOf(id);
            if (pose.isOnStage(node) && !inTrialPose.contains(id)) {
                canvas.outline(boxOf(pose, node), GuideCanvas.SELECTED);
            }
        }
        inTrialPose.forEach(id ->
                canvas.dashes(GuideCanvas.closed(boxOf(pose, pose.nodes().indexOf(id))), GuideCanvas.ACTIVE));
    }

    /** A group has no size of its own, so its box is the one round its descendants. */
    private List<Vec2> boxOf(Pose pose, int node) {
        List<Vec2> corners = pose.size(node).equals(Vec2.ZERO)
                ? Extent.ofSubtree(pose, node).corners()
                : HitTester.corners(pose, node);
        return corners.stream().map(view.viewport()::toPanel).toList();
    }

    /** The grid covers the stage only. When zoomed far out, only every fifth line is drawn. */
    private void paintGrid(GuideCanvas canvas) {
        if (!view.options().grid.get()) {
            return;
        }
        Viewport viewport = view.viewport();
        double step = view.options().gridSize.get() * viewport.zoom();
        while (step < LEAST_GRID_PIXELS) {
            step *= STRONG_LINE_EVERY;
        }
        Vec2 topRight =
                viewport.toPanel(view.state().editing().document().stage().screen());
        double originX = viewport.originX();
        double originY = viewport.originY();
        double left = Math.max(0, Math.rint(originX));
        double right = Math.min(getWidth(), Math.rint(topRight.x()));
        double top = Math.max(0, Math.rint(topRight.y()));
        double bottom = Math.min(getHeight(), Math.rint(originY));
        if (left >= right || top >= bottom) {
            return;
        }
        double pixel = 1 / getScene().getWindow().getRenderScaleX();
        for (long line = (long) Math.ceil((left - originX) / step); originX + line * step < right; line++) {
            canvas.box(Math.floor(originX + line * step), top, pixel, bottom - top, gridColor(line));
        }
        for (long line = (long) Math.ceil((originY - bottom) / step); originY - line * step > top; line++) {
            canvas.box(left, Math.floor(originY - line * step), right - left, pixel, gridColor(line));
        }
    }

    private static Color gridColor(long line) {
        return faded(GRID, line % STRONG_LINE_EVERY == 0 ? 0.42 : 0.18);
    }
}
