package dev.kinora.editor.files;

import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Says in plain words why a file could not be read or written. */
public final class FileFaults {

    /** Why a file, picture, atlas or font cannot be used. */
    public static final Texts CAUSES = Texts.named(FileFaults.class.getPackageName() + ".causes");

    private FileFaults() {}

    /** An error in words that have no translation, such as the system's. */
    public static Message verbatim(String words) {
        return CAUSES.error("verbatim", words);
    }

    /** Opens a file for reading. Some systems open a folder too, and fail only later. */
    public static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(CAUSES.get("folder"));
        }
        return Files.newInputStream(file);
    }

    /** The cause, without the file's name. */
    public static Message reason(Path file, IOException fault) {
        if (Files.isDirectory(file)) {
            return CAUSES.error("folder");
        }
        if (fault instanceof NoSuchFileException) {
            if (!file.isAbsolute() && AsciiLocale.forbids(System.getProperty("user.dir"))) {
                return AsciiLocale.cause();
            }
            Path folder = file.getParent();
            return folder == null || Files.exists(folder)
                    ? CAUSES.error("no-file")
                    : CAUSES.error("no-file-nor-folder", folder);
        }
        if (fault instanceof AccessDeniedException) {
            return CAUSES.error("denied");
        }
        if (fault instanceof FileAlreadyExistsException inTheWay) {
            return CAUSES.error("not-a-folder", inTheWay.getFile());
        }
        String reason = fault instanceof FileSystemException named ? named.getReason() : fault.getMessage();
        return reason == null ? CAUSES.error("no-reason") : verbatim(reason);
    }
}
