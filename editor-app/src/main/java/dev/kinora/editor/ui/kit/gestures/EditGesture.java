package dev.kinora.editor.ui.kit.gestures;

import dev.kinora.editor.state.Transaction;
import org.jspecify.annotations.Nullable;

/** A gesture whose drag previews one edit, which the release makes one undo step. */
public abstract class EditGesture<F> implements Gesture<F> {
    private @Nullable Transaction edit;

    /** Takes the edit that this gesture will commit or cancel, and returns it. */
    protected final <T extends Transaction> T own(T begun) {
        edit = begun;
        return begun;
    }

    protected abstract String undoLabel();

    @Override
    public void commit() {
        if (edit != null) {
            edit.commit(undoLabel());
        }
    }

    @Override
    public void cancel() {
        if (edit != null) {
            edit.cancel();
        }
    }
}
