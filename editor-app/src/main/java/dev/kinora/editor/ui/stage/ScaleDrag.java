package dev.kinora.editor.ui.stage;

import dev.kinora.editor.edit.stage.Aim;
import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.Held;
import dev.kinora.editor.edit.stage.Scaling;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.state.EditorState;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;

/** Scales the held nodes. */
final class ScaleDrag extends PoseDrag {
    private final Gizmo.Handle handle;
    private final Vec2 onStage;

    ScaleDrag(EditorState state, Held held, Gizmo.Handle handle, Viewport view) {
        super(state, held, NodeFields.SCALE);
        this.handle = handle;
        this.onStage = view.toStage(handle.at());
    }

    @Override
    public String follow(Aim aim) {
        Vec2 scale = show(
                handle.kind() == Gizmo.Kind.CORNER
                        ? Scaling.byCorner(held, onStage, aim)
                        : Scaling.byArm(held, onStage, handle.axis(), aim));
        return TEXT.get("caption.scale", scale.x() == scale.y() ? Captions.number(scale.x()) : Captions.pair(scale));
    }
}
