package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.Anchoring;
import dev.kinora.editor.edit.stage.DragTarget;
import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.stage.view.Captions;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.Map;

/** Moves the lead's anchor within its box, and its position by as much, so that it stays in place. */
final class AnchorDrag extends PoseDrag {
    AnchorDrag(EditorState state, DraggedNodes held) {
        super(state, new DraggedNodes(held.pose(), List.of(held.lead())), NodeFields.ANCHOR);
    }

    @Override
    public String follow(DragTarget aim) {
        Vec2 anchor = show(Map.of(held.leadId(), Anchoring.dragged(held, aim)));
        gesture.show(
                NodeFields.POSITION, Map.of(held.leadId(), Anchoring.positionFor(held.pose(), held.leadId(), anchor)));
        return TEXT.get("caption.anchor", Captions.pair(anchor));
    }
}
