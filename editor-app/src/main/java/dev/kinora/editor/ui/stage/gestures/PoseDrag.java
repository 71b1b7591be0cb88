package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Posing;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.text.Texts;
import java.util.Map;
import java.util.Objects;

/** A drag that changes one property of the held nodes at the playhead, by the rules of Rest, Record and the trial pose. */
abstract class PoseDrag implements Drag {
    static final Texts TEXT = Texts.of(PoseDrag.class);

    final DraggedNodes held;

    final Posing.Gesture gesture;

    private final Field<Vec2> field;

    PoseDrag(EditorState state, DraggedNodes held, Field<Vec2> field) {
        this.held = held;
        this.field = field;
        state.playhead().pause();
        gesture = state.posing().begin();
    }

    /** Shows the nodes with these values, and returns the lead's. */
    final Vec2 show(Map<String, Vec2> values) {
        gesture.show(field, values);
        return Objects.requireNonNull(values.get(held.leadId()));
    }

    @Override
    public final void commit() {
        gesture.commit(TEXT.get("step." + field.name(), held.nodes().size(), held.leadId()));
    }

    @Override
    public final void cancel() {
        gesture.cancel();
    }

    @Override
    public final String hint() {
        return TEXT.get("drag." + field.name());
    }
}
