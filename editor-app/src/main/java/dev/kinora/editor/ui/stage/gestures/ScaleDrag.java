package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.DragTarget;
import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.Scaling;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.stage.view.Captions;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;

/** Scales the held nodes. */
final class ScaleDrag extends PoseDrag {
    private final Gizmo.Handle handle;
    private final Vec2 onStage;

    ScaleDrag(EditorState state, DraggedNodes held, Gizmo.Handle handle, Viewport view) {
        super(state, held, NodeFields.SCALE);
        this.handle = handle;
        this.onStage = view.toStage(handle.at());
    }

    @Override
    public String follow(DragTarget aim) {
        Vec2 scale = show(
                handle.kind() == Gizmo.Kind.CORNER
                        ? Scaling.byCorner(held, onStage, aim)
                        : Scaling.byArm(held, onStage, handle.axis(), aim));
        return TEXT.get("caption.scale", scale.x() == scale.y() ? Captions.number(scale.x()) : Captions.pair(scale));
    }
}
