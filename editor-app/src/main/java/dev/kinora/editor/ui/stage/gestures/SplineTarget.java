package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.paths.PathSegment;
import dev.kinora.editor.edit.stage.paths.PathView;
import dev.kinora.editor.edit.stage.paths.Reshaping;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** The line of a spline, at a point of the panel. A drag that starts on it is handled by the target beneath. */
record SplineTarget(StageView view, PathView path, PathSegment spline, Vec2 point, StageTarget beneath)
        implements StageTarget {
    @Override
    public Cursor cursor() {
        return Cursor.CROSSHAIR;
    }

    @Override
    public String hint() {
        return TEXT.get("hint.path.spline", ActionStyle.title(spline.core().type()));
    }

    @Override
    public void click(MouseEvent release) {
        Editing editing = view.state().editing();
        editing.selectBlocks(List.of(spline.id()));
        if (release.getClickCount() == 2) {
            editing.editAnimation(
                    TEXT.get("step.addPoint"),
                    animation -> new Reshaping(editing.timeline(), path.path()).addPoint(spline, path.pointAt(point)));
        }
    }

    @Override
    public Optional<StageGesture> startDrag(Vec2 from) {
        return beneath.startDrag(from);
    }
}
