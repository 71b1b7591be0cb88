package dev.kinora.editor.ui.files;

import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.state.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The documents last opened or saved, newest first. */
final class RecentFiles {
    private static final String KEY = "recent";
    private static final int MOST = 10;

    private final Settings settings;

    RecentFiles(Settings settings) {
        this.settings = settings;
    }

    /** The recent files that still exist. */
    List<Path> list() {
        Stream<String> lines = settings.text(KEY).orElse("").lines();
        return lines.map(File::new).filter(File::isFile).map(File::toPath).toList();
    }

    void add(Path file) {
        Stream<Path> files = Stream.concat(Stream.of(RealPaths.normalized(file)), list().stream());
        settings.set(KEY, files.distinct().limit(MOST).map(Path::toString).collect(Collectors.joining("\n")));
        settings.save();
    }
}
