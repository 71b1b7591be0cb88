package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.state.Posing;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Field;
import java.util.Map;
import java.util.Objects;

/** Changes one property of the dragged nodes at the playhead. {@link Posing} decides where the values go. */
abstract class PoseGesture extends StageGesture {
    final DraggedNodes dragged;
    final Posing.PoseChange edit;
    private final Field<Vec2> field;

    PoseGesture(StageView view, Vec2 from, DraggedNodes dragged, Field<Vec2> field) {
        super(view, from, field.name());
        this.dragged = dragged;
        this.field = field;
        view.state().playhead().pause();
        edit = own(view.state().posing().begin());
    }

    /** Shows the nodes with these values, and returns the primary node's. */
    final Vec2 show(Map<String, Vec2> values) {
        edit.show(field, values);
        return Objects.requireNonNull(values.get(dragged.primaryId()));
    }

    @Override
    protected final String undoLabel() {
        return TEXT.get("step." + field.name(), dragged.nodes().size(), dragged.primaryId());
    }
}
