package dev.kinora.editor.files;

import java.io.IOException;
import java.nio.file.Path;

/** Finds where a path leads once its symbolic links are followed. */
public final class RealPaths {
    private RealPaths() {}

    /** Works for a file that is yet to be made, too: the part of its path that exists is followed. */
    public static Path of(Path file) {
        Path absolute = file.toAbsolutePath();
        for (Path known = absolute; known != null; known = known.getParent()) {
            try {
                Path real = known.toRealPath();
                return known.equals(absolute)
                        ? real
                        : real.resolve(absolute.subpath(known.getNameCount(), absolute.getNameCount()))
                                .normalize();
            } catch (IOException missing) {
                // Its folder may exist.
            }
        }
        return absolute.normalize();
    }
}
