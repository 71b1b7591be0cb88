package dev.kinora.editor.files;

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

    private FileFaults() {}

    /** Opens a file for reading. Some systems open a folder too, and fail only later. */
    public static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(Causes.of("folder"));
        }
        return Files.newInputStream(file);
    }

    /** The cause, without the file's name. */
    public static String reason(Path file, IOException fault) {
        if (Files.isDirectory(file)) {
            return Causes.of("folder");
        }
        if (fault instanceof NoSuchFileException) {
            Path folder = file.getParent();
            return folder == null || Files.exists(folder)
                    ? Causes.of("no-file")
                    : Causes.of("no-file-nor-folder", folder);
        }
        if (fault instanceof AccessDeniedException) {
            return Causes.of("denied");
        }
        if (fault instanceof FileAlreadyExistsException inTheWay) {
            return Causes.of("not-a-folder", inTheWay.getFile());
        }
        String reason = fault instanceof FileSystemException named ? named.getReason() : fault.getMessage();
        return reason == null ? Causes.of("no-reason") : reason;
    }
}
