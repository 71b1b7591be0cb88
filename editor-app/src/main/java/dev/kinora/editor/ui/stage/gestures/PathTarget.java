package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.paths.MotionPath;
import dev.kinora.editor.edit.stage.paths.PathHandle;
import dev.kinora.editor.edit.stage.paths.Reshaping;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** A handle of a path. */
public record PathTarget(StageView view, MotionPath path, PathHandle handle) implements StageTarget {
    @Override
    public Cursor cursor() {
        return handle.kind() == PathHandle.Kind.APEX ? Cursor.V_RESIZE : Cursor.HAND;
    }

    @Override
    public String hint() {
        String kind = isBend() ? "bend" : handle.kind().name().toLowerCase(Locale.ROOT);
        return TEXT.get(
                "hint.path." + kind, ActionStyle.title(handle.segment().core().type()));
    }

    private boolean isBend() {
        return handle.kind() == PathHandle.Kind.MIDDLE && handle.segment().isBezier();
    }

    @Override
    public void click(MouseEvent release) {
        Editing editing = view.state().editing();
        Reshaping reshaping = new Reshaping(editing.timeline(), path);
        editing.selectBlocks(List.of(handle.segment().id()));
        if (release.getClickCount() == 2 && isBend()) {
            editing.editAnimation(TEXT.get("step.straighten"), animation -> reshaping.straighten(handle.segment()));
        } else if (release.getClickCount() == 2 && handle.kind() == PathHandle.Kind.POINT) {
            editing.editAnimation(TEXT.get("step.removePoint"), animation -> reshaping.removePoint(handle));
        }
    }

    @Override
    public Optional<StageGesture> startDrag(Vec2 from) {
        return Optional.of(new PathGesture(view, from, path, handle));
    }
}
