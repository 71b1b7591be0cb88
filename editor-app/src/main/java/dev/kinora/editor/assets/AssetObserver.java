package dev.kinora.editor.assets;

import java.nio.file.Path;

/** Lets an editor follow the reading of files. Any thread may call it. */
public interface AssetObserver {
    /** An observer that does nothing. */
    AssetObserver NONE = new AssetObserver() {};

    /** Called when the assets of another document or folder take the place of the last. */
    default void startingAfresh() {}

    /** Called before a file or folder is read, whether or not it is there. */
    default void reading(Path file) {}

    /** Called as a large picture is decoded, with the fraction done. The last call has 1, also after a fault. */
    default void decoding(Path file, double share) {}

    /**
     * Offers to run the first decoding of a large picture on another thread. If this returns true, the calling thread
     * gets a blank picture until the decoding is done.
     */
    default boolean defer(Path file, Runnable decoding) {
        return false;
    }
}
