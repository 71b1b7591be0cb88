package dev.kinora.editor.formats;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.RealPaths;
import java.nio.file.Path;
import java.util.List;

/** Has a say in which files an export writes. It is asked on the export's thread. */
@FunctionalInterface
public interface WritePermission {
    WritePermission OPEN = file -> {};

    /** Refuses a file by throwing, before anything is written for it. */
    void check(Path file) throws BadFileException;

    /** Whether the user gave the name of the request's file, and not just its folder or a part of it. */
    default boolean isFileNamed() {
        return true;
    }

    /**
     * Returns if the files may be replaced, and otherwise throws. With nobody to ask, as on a save, they may not.
     *
     * @throws CancellationException if the user has said no
     */
    default void allowReplacing(List<FileInTheWay> files) throws BadFileException {
        throw new BadFileException(files.get(0).message().advising(Exports.TEXT.remark("advice.rerun")));
    }

    /** Whether a file that already holds its new bytes is left as it is, with its date. */
    default boolean sparesUnchanged() {
        return false;
    }

    /** The last word, when all the files are ready and none is in its place yet. */
    default boolean mayCommit() {
        return true;
    }

    /** A gate that keeps an export off the file of its own document. */
    static WritePermission sparing(Path document) {
        Path spared = RealPaths.of(document);
        return file -> {
            if (RealPaths.of(file).equals(spared)) {
                throw Exports.refusal(file, "over-document");
            }
        };
    }
}
