package dev.kinora.editor.ui.stage.painting;

import dev.kinora.editor.edit.stage.Anchoring;
import dev.kinora.editor.edit.stage.Extent;
import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.edit.stage.paths.PathHandle;
import dev.kinora.editor.edit.stage.paths.PathView;
import dev.kinora.editor.paint.HitTester;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.ui.kit.ViewportCanvas;
import dev.kinora.editor.ui.stage.gestures.BoxDrag;
import dev.kinora.editor.ui.stage.gestures.GizmoGrip;
import dev.kinora.editor.ui.stage.gestures.Grip;
import dev.kinora.editor.ui.stage.gestures.PathDrag;
import dev.kinora.editor.ui.stage.gestures.PathGrip;
import dev.kinora.editor.ui.stage.gestures.StagePointer;
import dev.kinora.editor.ui.stage.view.GuideCanvas;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Paints all that lies above the scene: the grid, outlines, paths, handles, and what a drag shows. */
public final class GuideLayer implements ViewportCanvas.Painter {
    private static final double LEAST_GRID_PIXELS = 6;
    private static final int STRONG_LINE_EVERY = 5;
    private static final Color HOVERED = Color.web("#a9d1ff");
    private static final Color GRID = Color.web("#8b95ab");

    private final StageView view;
    private final StagePointer pointer;

    public GuideLayer(StageView view, StagePointer pointer) {
        this.view = view;
        this.pointer = pointer;
    }

    public boolean isBlank() {
        return !view.options().grid.get()
                && view.selected().isEmpty()
                && !view.state().posing().hasTrial()
                && pointer.dragging().isEmpty()
                && pointer.grip().flatMap(Grip::outlined).isEmpty();
    }

    @Override
    public void paint(GraphicsContext graphics, double width, double height) {
        GuideCanvas pen = new GuideCanvas(graphics);
        if (view.options().grid.get()) {
            paintGrid(graphics, width, height);
        }
        paintOutlines(pen);
        Set<Long> blocks = view.state().editing().selection().blocks();
        List<PathView> paths = view.paths();
        paths.forEach(path -> PathPainter.paintRun(pen, path, blocks));
        pointer.dragging().ifPresent(now -> now.drag().paint(pen, now.aim(), view.viewport()));
        Optional<PathHandle> onPath = grip(PathGrip.class).map(PathGrip::handle);
        boolean handlesAway = pointer.dragging()
                .filter(now -> now.drag() instanceof BoxDrag || now.drag() instanceof PathDrag)
                .isPresent();
        view.gizmo().filter(gizmo -> !handlesAway).ifPresent(gizmo -> paintGizmo(pen, gizmo));
        paths.forEach(path -> PathPainter.paintHandles(pen, path, blocks, onPath));
    }

    private <G extends Grip> Optional<G> grip(Class<G> kind) {
        return pointer.grip().filter(kind::isInstance).map(kind::cast);
    }

    private void paintGizmo(GuideCanvas pen, Gizmo gizmo) {
        if (gizmo.handles().get(0).kind() == Gizmo.Kind.ANCHOR) {
            Matrix box = view.viewport().matrix().times(Anchoring.box(gizmo.held()));
            Anchoring.LANDMARKS.forEach(mark -> pen.roundKnob(box.apply(mark), 2.5, Color.WHITE, Color.WHITE));
        }
        GizmoPainter.paint(pen, gizmo, grip(GizmoGrip.class).map(GizmoGrip::handle));
    }

    private void paintOutlines(GuideCanvas pen) {
        Pose pose = view.pose();
        pointer.grip()
                .filter(grip -> pointer.dragging().isEmpty())
                .flatMap(Grip::outlined)
                .filter(id -> pose.nodes().contains(id) && !view.selected().contains(id))
                .ifPresent(id -> pen.outline(boxOf(pose, pose.nodes().indexOf(id)), HOVERED));
        Set<String> tried = view.state().posing().trialNodes();
        for (String id : view.selected()) {
            int node = pose.nodes().indexOf(id);
            if (pose.isOnStage(node) && !tried.contains(id)) {
                pen.outline(boxOf(pose, node), GuideCanvas.SELECTED);
            }
        }
        tried.forEach(id ->
                pen.dashes(GuideCanvas.closed(boxOf(pose, pose.nodes().indexOf(id))), GuideCanvas.ACTIVE));
    }

    /** A group has no box of its own, and takes the one round its members. */
    private List<Vec2> boxOf(Pose pose, int node) {
        List<Vec2> corners = pose.size(node).equals(Vec2.ZERO)
                ? Extent.ofSubtree(pose, node).corners()
                : HitTester.corners(pose, node);
        return corners.stream().map(view.viewport()::toPanel).toList();
    }

    /** Covers the stage. From afar, only the strong lines remain. */
    private void paintGrid(GraphicsContext graphics, double width, double height) {
        Viewport viewport = view.viewport();
        double step = view.options().gridSize.get() * viewport.zoom();
        while (step < LEAST_GRID_PIXELS) {
            step *= STRONG_LINE_EVERY;
        }
        Vec2 topRight =
                viewport.toPanel(view.state().editing().document().stage().size());
        double left = Math.max(0, Math.rint(viewport.originX()));
        double right = Math.min(width, Math.rint(topRight.x()));
        double top = Math.max(0, Math.rint(topRight.y()));
        double bottom = Math.min(height, Math.rint(viewport.originY()));
        if (left >= right || top >= bottom) {
            return;
        }
        double pixel = 1 / graphics.getCanvas().getScene().getWindow().getRenderScaleX();
        for (long line = (long) Math.ceil((left - viewport.originX()) / step);
                viewport.originX() + line * step < right;
                line++) {
            graphics.setFill(gridColor(line));
            graphics.fillRect(Math.floor(viewport.originX() + line * step), top, pixel, bottom - top);
        }
        for (long line = (long) Math.ceil((viewport.originY() - bottom) / step);
                viewport.originY() - line * step > top;
                line++) {
            graphics.setFill(gridColor(line));
            graphics.fillRect(left, Math.floor(viewport.originY() - line * step), right - left, pixel);
        }
    }

    private static Color gridColor(long line) {
        return GuideCanvas.faded(GRID, line % STRONG_LINE_EVERY == 0 ? 0.42 : 0.18);
    }
}
