package dev.kinora.editor.assets;

import java.nio.file.Path;

/** How an editor follows the reading of files. Any thread may call it. */
public interface AssetObserver {
    /** For a caller that only waits. */
    AssetObserver NONE = new AssetObserver() {};

    /** Called when the assets of another document or folder take the place of the last. */
    default void startingAfresh() {}

    /** Called before a file or folder is read, whether or not it is there. */
    default void reading(Path file) {}

    /** Called as a large picture is decoded, with the share done. The last call has 1, also after a fault. */
    default void decoding(Path file, double share) {}

    /**
     * Offers the first decoding of a large picture, which the calling thread may be unwilling to wait for. If it is taken,
     * to be run elsewhere, the picture is blank to that thread until then.
     */
    default boolean defer(Path file, Runnable decoding) {
        return false;
    }
}
