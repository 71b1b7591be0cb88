package dev.kinora.editor.state;

import org.jspecify.annotations.Nullable;

/** An edit that is being previewed. It ends as one undo step, or is taken back. */
public interface Transaction {
    /** Keeps what is shown, as one undo step, or as none if nothing changed. */
    default void commit(String label) {
        commit(label, null);
    }

    /** Like {@link #commit(String)}, but one step with the last if that was just now and had an equal key. */
    void commit(String label, @Nullable Object mergeKey);

    void cancel();
}
