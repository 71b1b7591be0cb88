package dev.kinora.editor.formats;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.engine.Vec2;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One kind of file that can be made into a document. {@code Importers} lists them. */
public interface Importer {
    /** How the names of its files end, in lower case and with the dot. */
    List<String> extensions();

    /** Whether a file is this importer's to read, or to refuse with a better reason than its name. */
    default boolean takes(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return extensions().stream().anyMatch(name::endsWith);
    }

    /**
     * Makes a document whose paths start from the file's own folder.
     *
     * @param stage the size of the document's stage, or null for the importer to choose it
     * @throws BadFileException if nothing of use can be made of the file
     */
    Imported read(Path file, @Nullable Vec2 stage) throws BadFileException;

    /** The folder that a source file's own paths start from. */
    static Path folderOf(Path file) {
        Path absolute = RealPaths.normalized(file);
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }
}
