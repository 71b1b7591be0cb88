package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.paths.PathSegment;
import dev.kinora.editor.edit.stage.paths.PathView;
import dev.kinora.editor.edit.stage.paths.Reshaping;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** The line of a spline, at a point of the panel. A drag from it goes to what lies beneath. */
record SplineGrip(StageView view, PathView path, PathSegment spline, Vec2 point, Grip beneath) implements Grip {
    private static final Texts TEXT = Texts.of(SplineGrip.class);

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
        editing.selectBlocks(List.of(spline.item().id()));
        if (release.getClickCount() == 2) {
            editing.editAnimation(
                    TEXT.get("step.addPoint"),
                    animation -> new Reshaping(editing.timeline(), path.path()).addPoint(spline, path.pointAt(point)));
        }
    }

    @Override
    public Optional<Drag> drag() {
        return beneath.drag();
    }
}
