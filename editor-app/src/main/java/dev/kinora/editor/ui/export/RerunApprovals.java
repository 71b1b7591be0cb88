package dev.kinora.editor.ui.export;

import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.state.Settings;
import java.nio.file.Path;

/**
 * The reruns that the user has agreed to on this machine. An agreement is for one document, one format and the place that
 * the path really leads to, so a document cannot bring one along, nor turn one on another file.
 */
record RerunApprovals(Settings settings) {

    boolean has(Path document, Format format, Path file) {
        return settings.flag(keyOf(document, format, file), false);
    }

    void add(Path document, Format format, Path file) {
        settings.set(keyOf(document, format, file), true);
        settings.save();
    }

    /** Several files are named from the path's last part, even if that is a link, so its folder counts too. */
    private static String keyOf(Path document, Format format, Path file) {
        return String.join(
                "\0",
                "rerun",
                RealPaths.of(document).toString(),
                format.id(),
                RealPaths.of(file).toString(),
                RealPaths.of(file.resolveSibling("."))
                        .resolve(String.valueOf(file.getFileName()))
                        .toString());
    }
}
