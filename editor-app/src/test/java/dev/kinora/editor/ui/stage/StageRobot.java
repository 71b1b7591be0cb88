package dev.kinora.editor.ui.stage;

import dev.kinora.editor.edit.stage.Axis;
import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.stage.Rounding;
import dev.kinora.editor.edit.stage.paths.PathHandle;
import dev.kinora.editor.ui.UiThread;
import dev.kinora.editor.ui.stage.gestures.GizmoTarget;
import dev.kinora.editor.ui.stage.gestures.SceneTarget;
import dev.kinora.editor.ui.stage.gestures.StageTarget;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.stage.Window;

/** Finds things of the stage on the screen, for a test's robot to click and drag. Points are whole pixels. */
public final class StageRobot {
    private final StagePanel panel;

    public StageRobot(Window window) {
        panel = (StagePanel) window.getScene().lookup("#stage");
    }

    /** A point of the stage. */
    public Point2D point(double x, double y) {
        return find(view -> view.viewport().toPanel(new Vec2((float) x, (float) y)));
    }

    /** The screen point that a drag from {@code start} must reach to cover an offset on the stage, with y up. */
    public Point2D further(Point2D start, double right, double up) {
        double zoom = zoom();
        return start.add(Math.rint(right * zoom), -Math.rint(up * zoom));
    }

    /** Pixels to a unit of the stage. */
    public double zoom() {
        return UiThread.call(() -> panel.view().viewport().zoom());
    }

    /** Where a node is the frontmost and no path's handle is in the way, as near to its middle as can be. */
    public Point2D node(String id) {
        return find(view -> {
            int node = view.pose().nodes().indexOf(id);
            Vec2 size = view.pose().size(node);
            Matrix box = view.viewport().matrix().times(view.pose().world(node));
            return IntStream.range(0, 81)
                    .mapToObj(i -> new Vec2((i % 9 + 1) / 10f, (Math.floorDiv(i, 9) + 1) / 10f))
                    .sorted(Comparator.comparingDouble(part -> PlaneGeometry.distance(part, new Vec2(0.5f, 0.5f))))
                    .map(part -> Rounding.toStep(box.apply(new Vec2(part.x() * size.x(), part.y() * size.y())), 1))
                    .filter(point -> takes(view, point, id))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError(id + " cannot be clicked anywhere"));
        });
    }

    private static boolean takes(StageView view, Vec2 point, String id) {
        StageTarget target = StageTarget.at(view, point, false);
        boolean plain = target instanceof SceneTarget || (target instanceof GizmoTarget gizmo && gizmo.isCentre());
        return plain
                && view.picking()
                        .clicked(view.viewport().toStage(point), Set.of())
                        .equals(Optional.of(id));
    }

    /** A node's anchor, to which the end of a path snaps. */
    public Point2D anchor(String id) {
        return find(view -> view.viewport()
                .toPanel(DraggedNodes.anchorOf(view.pose(), view.pose().nodes().indexOf(id))));
    }

    /** The square handle where a block of a selected node ends. */
    public Point2D end(long block) {
        return handle(block, PathHandle.Kind.END, 0);
    }

    /** The handle half way along a straight move or a Bezier. */
    public Point2D middle(long block) {
        return handle(block, PathHandle.Kind.MIDDLE, 0);
    }

    /** A block's n-th handle of a kind, from 0. */
    public Point2D handle(long block, PathHandle.Kind kind, int n) {
        return find(view -> view.paths().stream()
                .flatMap(path -> path.handles().stream()
                        .filter(handle -> handle.segment().item().id() == block && handle.kind() == kind)
                        .map(path::placeOf))
                .skip(n)
                .findFirst()
                .orElseThrow(() -> new AssertionError("the stage shows no such " + kind + " handle")));
    }

    /** The first handle of that kind and axis that the tool in hand has. */
    public Point2D handle(Gizmo.Kind kind, Axis axis) {
        return find(view -> view.gizmo().stream()
                .flatMap(gizmo -> gizmo.handles().stream())
                .filter(handle -> handle.kind() == kind && handle.axis() == axis)
                .map(Gizmo.Handle::at)
                .findFirst()
                .orElseThrow(() -> new AssertionError("the stage shows no " + kind + " handle")));
    }

    private Point2D find(Function<StageView, Vec2> inPanel) {
        return UiThread.call(() -> {
            Vec2 point = inPanel.apply(panel.view());
            Point2D onScreen = panel.localToScreen(point.x(), point.y());
            return new Point2D(Math.rint(onScreen.getX()), Math.rint(onScreen.getY()));
        });
    }
}
