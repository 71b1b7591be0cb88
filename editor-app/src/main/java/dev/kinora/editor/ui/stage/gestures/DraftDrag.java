package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.PendingEdit;
import dev.kinora.internal.text.Texts;

/** A drag that edits a block or the selection itself, whatever the playhead and Record say. */
abstract class DraftDrag implements Drag {
    static final Texts TEXT = Texts.of(DraftDrag.class);

    final PendingEdit draft;

    private final String name;

    /** The name finds the texts of the undo step and of the hint. */
    DraftDrag(EditorState state, String name) {
        this.draft = state.editing().begin();
        this.name = name;
    }

    @Override
    public final void commit() {
        draft.commit(TEXT.get("step." + name));
    }

    @Override
    public final void cancel() {
        draft.cancel();
    }

    @Override
    public final String hint() {
        return TEXT.get("drag." + name);
    }
}
