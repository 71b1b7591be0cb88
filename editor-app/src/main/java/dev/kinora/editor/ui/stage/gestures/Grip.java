package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.paths.PathHandle;
import dev.kinora.editor.edit.stage.paths.PathSegment;
import dev.kinora.editor.edit.stage.paths.PathView;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** What is under the pointer, and so what a click or a drag from there does. */
public interface Grip {
    Cursor cursor();

    /** What the status line says. */
    String hint();

    /** Acts on a press and release in one place. */
    void click(MouseEvent release);

    /** Starts a drag, unless there is nothing that it could change. */
    Optional<Drag> drag();

    /** The node to outline, since a click would select it. */
    default Optional<String> outlined() {
        return Optional.empty();
    }

    /** The grip at a point of the panel. {@code adding} is whether the key that adds to a selection is down. */
    static Grip at(StageView view, Vec2 point, boolean adding) {
        SceneGrip scene = new SceneGrip(view, view.viewport().toStage(point), adding);
        if (adding) {
            return scene;
        }
        Optional<GizmoGrip> gizmo = view.gizmo()
                .flatMap(shown -> shown.handleAt(point).map(handle -> new GizmoGrip(view, shown, handle, scene)));
        List<PathView> paths = view.paths();
        Set<Long> blocks = view.state().editing().selection().blocks();
        for (PathView path : paths) {
            Optional<PathHandle> handle = path.handleAt(point, blocks);
            if (handle.isPresent()
                    && gizmo.filter(grip -> grip.beats(handle.get())).isEmpty()) {
                return new PathGrip(view, path.path(), handle.get());
            }
        }
        Grip beneath = gizmo.<Grip>map(grip -> grip).orElse(scene);
        for (PathView path : paths) {
            Optional<PathSegment> spline = path.splineAt(point);
            if (spline.isPresent() && gizmo.filter(GizmoGrip::isCentre).isEmpty()) {
                return new SplineGrip(view, path, spline.get(), point, beneath);
            }
        }
        return beneath;
    }
}
