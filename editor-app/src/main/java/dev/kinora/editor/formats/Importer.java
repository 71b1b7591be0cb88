package dev.kinora.editor.formats;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.RealPaths;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** One kind of file that can be made into a document. {@code Importers} lists them. */
public interface Importer {
    /** How the names of its files end, in lower case and with the dot. */
    List<String> extensions();

    /** Whether a file is this importer's to read, or to refuse with a better reason than its name. */
    default boolean takes(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return extensions().stream().anyMatch(name::endsWith);
    }

    /** Whether its files are source code, which has an encoding and can be imported onto a scene. */
    default boolean readsCode() {
        return false;
    }

    /**
     * Makes a document whose paths start from the file's own folder, or from that of the scene that it is added to.
     *
     * @throws BadFileException if nothing of use can be made of the file
     */
    Imported read(Path file, ImportOptions options) throws BadFileException;

    /** The folder that a source file's own paths start from. */
    static Path folderOf(Path file) {
        Path absolute = RealPaths.normalized(file);
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }
}
