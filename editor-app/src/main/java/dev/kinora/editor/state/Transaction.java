package dev.kinora.editor.state;

/** An edit that is being previewed. It ends as one undo step, or is taken back. */
public interface Transaction {
    /** Keeps what is shown, as one undo step, or as none if nothing changed. */
    void commit(String label);

    void cancel();
}
