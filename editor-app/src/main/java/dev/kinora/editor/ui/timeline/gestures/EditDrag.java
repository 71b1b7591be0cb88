package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.PendingEdit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The edit that a drag is making: each move recomputes it from where the drag began, and the release makes one undo step. */
final class EditDrag {
    private final EditorState state;
    private @Nullable PendingEdit draft;
    private @Nullable Timeline base;
    private @Nullable Edit last;

    EditDrag(EditorState state) {
        this.state = state;
    }

    Timeline base() {
        if (base == null) {
            base = state.editing().timeline();
        }
        return base;
    }

    Edit show(Function<Timeline, Edit> change) {
        if (draft == null) {
            draft = state.editing().begin();
            // A key may have made an edit since the press.
            base = state.editing().timeline();
        }
        last = change.apply(base());
        draft.show(last instanceof Edit.Done done ? draft.base().after(done) : draft.base());
        return last;
    }

    void commit(String label) {
        if (draft != null) {
            draft.commit(label);
        }
        if (last instanceof Edit.Refused refusal) {
            state.notice(refusal.reason());
        }
    }

    void cancel() {
        if (draft != null) {
            draft.cancel();
        }
    }
}
