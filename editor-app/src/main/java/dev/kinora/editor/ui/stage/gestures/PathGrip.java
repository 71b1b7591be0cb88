package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.paths.MotionPath;
import dev.kinora.editor.edit.stage.paths.PathHandle;
import dev.kinora.editor.edit.stage.paths.Reshaping;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** A handle of a path. */
public record PathGrip(StageView view, MotionPath path, PathHandle handle) implements Grip {
    private static final Texts TEXT = Texts.of(PathGrip.class);

    @Override
    public Cursor cursor() {
        return handle.kind() == PathHandle.Kind.APEX ? Cursor.V_RESIZE : Cursor.HAND;
    }

    @Override
    public String hint() {
        String kind = isBend() ? "bend" : handle.kind().name().toLowerCase(Locale.ROOT);
        return TEXT.get(
                "hint.path." + kind, ActionStyle.title(handle.leg().core().type()));
    }

    private boolean isBend() {
        return handle.kind() == PathHandle.Kind.MIDDLE && handle.leg().isBezier();
    }

    @Override
    public void click(MouseEvent release) {
        Editing editing = view.state().editing();
        editing.selectBlocks(List.of(handle.leg().item().id()));
        if (release.getClickCount() == 2 && isBend()) {
            editing.editAnimation(
                    TEXT.get("step.straighten"),
                    animation -> new Reshaping(editing.timeline(), path).straighten(handle.leg()));
        } else if (release.getClickCount() == 2 && handle.kind() == PathHandle.Kind.POINT) {
            editing.editAnimation(
                    TEXT.get("step.removePoint"),
                    animation -> new Reshaping(editing.timeline(), path).removePoint(handle));
        }
    }

    @Override
    public Optional<Drag> drag() {
        return Optional.of(new PathDrag(view, path, handle));
    }
}
