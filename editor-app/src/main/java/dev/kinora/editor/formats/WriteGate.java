package dev.kinora.editor.formats;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.RealPaths;
import java.nio.file.Path;

/** Has a say in which files an export writes. It is asked on the export's thread. */
@FunctionalInterface
public interface WriteGate {
    WriteGate OPEN = file -> {};

    /** Refuses a file by throwing, before anything is written for it. */
    void check(Path file) throws BadFileException;

    /** The last word, when all the files are ready and none is in its place yet. */
    default boolean mayCommit() {
        return true;
    }

    /** A gate that keeps an export off the file of its own document. */
    static WriteGate sparing(Path document) {
        Path spared = RealPaths.of(document);
        return file -> {
            if (RealPaths.of(file).equals(spared)) {
                throw Exports.refusal(file, "over-document");
            }
        };
    }
}
