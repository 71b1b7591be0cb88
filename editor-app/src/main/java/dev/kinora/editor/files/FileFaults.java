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
    private static final String FOLDER = "this is a folder, not a file";

    private FileFaults() {}

    /** Opens a file for reading. Some systems open a folder too, and fail only later. */
    public static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(FOLDER);
        }
        return Files.newInputStream(file);
    }

    /** The cause, without the file's name. */
    public static String reason(Path file, IOException fault) {
        if (Files.isDirectory(file)) {
            return FOLDER;
        }
        if (fault instanceof NoSuchFileException) {
            Path folder = file.getParent();
            return folder == null || Files.exists(folder)
                    ? "there is no such file"
                    : "there is no such file, nor a folder " + folder;
        }
        if (fault instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (fault instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is a file, not a folder";
        }
        String reason = fault instanceof FileSystemException named ? named.getReason() : fault.getMessage();
        return reason == null ? "the system gave no reason" : reason;
    }
}
