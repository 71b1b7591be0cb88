package dev.kinora.editor.ui.stage;

import dev.kinora.editor.edit.stage.Aim;
import dev.kinora.editor.edit.stage.Anchoring;
import dev.kinora.editor.edit.stage.Held;
import dev.kinora.editor.state.EditorState;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.Map;

/** Moves the lead's anchor within its box, and its position by as much, so that it stays in place. */
final class AnchorDrag extends PoseDrag {
    AnchorDrag(EditorState state, Held held) {
        super(state, new Held(held.pose(), List.of(held.lead())), NodeFields.ANCHOR);
    }

    @Override
    public String follow(Aim aim) {
        Vec2 anchor = show(Map.of(held.leadId(), Anchoring.dragged(held, aim)));
        gesture.show(
                NodeFields.POSITION, Map.of(held.leadId(), Anchoring.positionFor(held.pose(), held.leadId(), anchor)));
        return TEXT.get("caption.anchor", Captions.pair(anchor));
    }
}
