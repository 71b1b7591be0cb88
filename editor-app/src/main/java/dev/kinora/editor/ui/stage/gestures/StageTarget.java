package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.paths.PathHandle;
import dev.kinora.editor.edit.stage.paths.PathSegment;
import dev.kinora.editor.edit.stage.paths.PathView;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** What is under the pointer, and so what a click or a drag from there does. */
public interface StageTarget {
    Texts TEXT = Texts.of(StageTarget.class);

    Cursor cursor();

    /** The text for the status line. */
    String hint();

    /** Acts on a press and release in one place. */
    void click(MouseEvent release);

    /** Starts a drag from a point of the stage, unless there is nothing that it could change. */
    Optional<StageGesture> startDrag(Vec2 from);

    /** The node to outline, since a click would select it. */
    default Optional<String> outlined() {
        return Optional.empty();
    }

    /** The target at a point of the panel. {@code adding} is whether the key that adds to a selection is down. */
    static StageTarget at(StageView view, Vec2 point, boolean adding) {
        SceneTarget scene = new SceneTarget(view, view.viewport().toStage(point), adding);
        if (adding) {
            return scene;
        }
        Optional<GizmoTarget> gizmo = view.gizmo()
                .flatMap(shown -> shown.handleAt(point).map(handle -> new GizmoTarget(view, shown, handle, scene)));
        List<PathView> paths = view.paths();
        Set<Long> blocks = view.selectedBlocks();
        for (PathView path : paths) {
            Optional<PathHandle> handle = path.handleAt(point, blocks);
            if (handle.isPresent()
                    && gizmo.filter(target -> target.winsOver(handle.get())).isEmpty()) {
                return new PathTarget(view, path.path(), handle.get());
            }
        }
        StageTarget beneath = gizmo.<StageTarget>map(target -> target).orElse(scene);
        for (PathView path : paths) {
            Optional<PathSegment> spline = path.splineAt(point);
            if (spline.isPresent() && gizmo.filter(GizmoTarget::isCentre).isEmpty()) {
                return new SplineTarget(view, path, spline.get(), point, beneath);
            }
        }
        return beneath;
    }
}
