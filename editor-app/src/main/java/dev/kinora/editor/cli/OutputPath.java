package dev.kinora.editor.cli;

import dev.kinora.editor.files.RealPaths;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What follows {@code -o}. A {@link Path} alone would forget the slash that makes it a folder. */
record OutputPath(Path path, boolean isFolder) {
    static OutputPath of(String text) {
        return new OutputPath(
                Path.of(text), text.replace(File.separatorChar, '/').matches("(?s)(.*/)|(.*/)?\\.\\.?"));
    }

    /** The file that was named, or else the one with that name in the folder. */
    Path file(String nameInFolder) {
        return isFolder ? path.resolve(nameInFolder) : path;
    }

    /** Also by way of a folder that is yet to be made, as in {@code new/../a.json}. */
    static boolean isSameFile(Path output, Path input) throws IOException {
        Path real = RealPaths.of(output);
        return Files.exists(real) && Files.exists(input) && Files.isSameFile(real, input);
    }

    /** A file's name without its ending, for naming what is made of it. */
    static String stemOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.kinora|\\.actions)?\\.[^.]*\\z", "");
    }
}
