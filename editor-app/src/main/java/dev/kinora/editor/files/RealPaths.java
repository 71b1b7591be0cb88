package dev.kinora.editor.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Finds where paths lead, as the operating system does when there are symbolic links on the way. */
public final class RealPaths {
    private RealPaths() {}

    /** Follows every link. Works for a file that is yet to be made, too: the part of its path that exists is followed. */
    public static Path of(Path file) {
        return followed(normalized(file));
    }

    private static Path followed(Path absolute) {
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

    /**
     * The absolute path without {@code .} and {@code ..}, which keeps the names of the links that it can. Use it in place
     * of {@link Path#normalize}, for which {@code link/..} is the folder around the link and not around its target.
     */
    public static Path normalized(Path file) {
        Path absolute = file.toAbsolutePath();
        Path reached = Objects.requireNonNull(absolute.getRoot());
        for (Path name : absolute) {
            if (name.toString().equals("..")) {
                reached = above(reached);
            } else if (!name.toString().equals(".")) {
                reached = reached.resolve(name);
            }
        }
        return reached;
    }

    private static Path above(Path folder) {
        return Files.isSymbolicLink(folder)
                ? followed(folder.resolve(".."))
                : Objects.requireNonNullElse(folder.getParent(), folder);
    }

    /** The path from a folder to a file that climbs the least. It is absolute if none leads there, as on another drive. */
    public static Path relative(Path folder, Path file) {
        Path from = normalized(folder);
        Path to = normalized(file);
        if (to.startsWith(from)) {
            return from.relativize(to);
        }
        Map<Path, Path> waysDown = new HashMap<>();
        for (Path outer = to; outer != null; outer = outer.getParent()) {
            waysDown.putIfAbsent(followed(outer), outer.relativize(to));
        }
        for (Path wayUp = from.relativize(from); ; wayUp = wayUp.resolve("..")) {
            Path wayDown = waysDown.get(followed(from));
            if (wayDown != null) {
                return wayUp.resolve(wayDown);
            }
            if (from.getParent() == null) {
                return to;
            }
            from = above(from);
        }
    }
}
