package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.Anchoring;
import dev.kinora.editor.edit.stage.DragInput;
import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.ui.stage.view.Captions;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.Map;

/** Moves the primary node's anchor, and corrects its position so that the node stays in place. */
final class AnchorGesture extends PoseGesture {
    AnchorGesture(StageView view, Vec2 from, DraggedNodes dragged) {
        super(view, from, new DraggedNodes(dragged.pose(), List.of(dragged.primary())), NodeFields.ANCHOR);
    }

    @Override
    String follow(DragInput input) {
        Vec2 anchor = show(Map.of(dragged.primaryId(), Anchoring.byDrag(dragged, input)));
        edit.show(
                NodeFields.POSITION,
                Map.of(dragged.primaryId(), Anchoring.positionFor(dragged.pose(), dragged.primaryId(), anchor)));
        return TEXT.get("caption.anchor", Captions.pair(anchor));
    }
}
