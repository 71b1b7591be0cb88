package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.DragInput;
import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.Scaling;
import dev.kinora.editor.ui.stage.view.Captions;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;

/** Scales the selected nodes. */
final class ScaleGesture extends PoseGesture {
    private final Gizmo.Handle handle;
    private final Vec2 onStage;

    ScaleGesture(StageView view, Vec2 from, DraggedNodes dragged, Gizmo.Handle handle) {
        super(view, from, dragged, NodeFields.SCALE);
        this.handle = handle;
        this.onStage = view.viewport().toStage(handle.at());
    }

    @Override
    String follow(DragInput input) {
        Vec2 scale = show(
                handle.kind() == Gizmo.Kind.CORNER
                        ? Scaling.byCorner(dragged, onStage, input)
                        : Scaling.byArm(dragged, onStage, handle.axis(), input));
        return TEXT.get("caption.scale", scale.x() == scale.y() ? Captions.number(scale.x()) : Captions.pair(scale));
    }
}
