package dev.kinora.editor.state;

import org.jspecify.annotations.Nullable;

/**
 * A gesture under way. Each move recomputes from {@link #base()} and shows the result; the release commits one undo
 * step. A draft that has ended, also through an undo or another edit, ignores all calls.
 */
public final class PendingEdit implements Transaction {
    private final Editing editing;
    private final Snapshot base;

    PendingEdit(Editing editing, Snapshot base) {
        this.editing = editing;
        this.base = base;
    }

    /** The state that the gesture began with. */
    public Snapshot base() {
        return base;
    }

    public boolean isOpen() {
        return editing.isDrafting(this);
    }

    /** Shows what a release would give now. */
    public void show(Snapshot result) {
        if (isOpen()) {
            editing.show(result);
        }
    }

    @Override
    public void commit(String label, @Nullable Object mergeKey) {
        if (isOpen()) {
            editing.endDraft(label, base, mergeKey);
        }
    }

    @Override
    public void cancel() {
        if (isOpen()) {
            editing.cancelDraft();
        }
    }
}
