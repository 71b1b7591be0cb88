package dev.kinora.editor.files;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where the open document lives.
 *
 * @param name what the title bar calls it
 * @param folder where its paths start
 * @param file where Save writes, or null if it has never been saved
 */
public record Origin(String name, Path folder, @Nullable Path file) {
    public static Origin of(Path file) {
        Path absolute = RealPaths.normalized(file);
        return new Origin(absolute.getFileName().toString(), Objects.requireNonNull(absolute.getParent()), absolute);
    }
}
