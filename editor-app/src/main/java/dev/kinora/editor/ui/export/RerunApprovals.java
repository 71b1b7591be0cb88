package dev.kinora.editor.ui.export;

import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.state.Settings;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The reruns that the user has approved on this machine. An approval covers one document, one format and one real path,
 * with links resolved. So a document cannot bring its own approval, or reuse one for another file.
 */
record RerunApprovals(Settings settings) {

    boolean has(Path document, Format format, Path file) {
        return settings.flag(keyOf(document, format, file), false);
    }

    void add(Path document, Format format, Path file) {
        settings.set(keyOf(document, format, file), true);
        settings.save();
    }

    /** Several files are named after the path's last part, even if that is a link, so the key has the folder too. */
    private static String keyOf(Path document, Format format, Path file) {
        Path inFolder = RealPaths.of(file.resolveSibling(".")).resolve(String.valueOf(file.getFileName()));
        return Stream.of("rerun", RealPaths.of(document), format.id(), RealPaths.of(file), inFolder)
                .map(Object::toString)
                .collect(Collectors.joining("\0"));
    }
}
