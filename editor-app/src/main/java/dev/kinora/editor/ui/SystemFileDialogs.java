package dev.kinora.editor.ui;

import dev.kinora.editor.ui.kit.FileDialogs;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The operating system's file choosers. */
final class SystemFileDialogs implements FileDialogs {
    private final Window owner;

    SystemFileDialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> open(String title, Path folder, FileChooser.ExtensionFilter filter) {
        return Optional.ofNullable(chooser(title, folder, filter).showOpenDialog(owner))
                .map(File::toPath);
    }

    @Override
    public Optional<Path> save(String title, Path suggestion, FileChooser.ExtensionFilter filter) {
        FileChooser chooser = chooser(title, suggestion.getParent(), filter);
        chooser.setInitialFileName(suggestion.getFileName().toString());
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    private static FileChooser chooser(String title, @Nullable Path folder, FileChooser.ExtensionFilter filter) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().add(filter);
        if (folder != null && Files.isDirectory(folder)) {
            chooser.setInitialDirectory(folder.toFile());
        }
        return chooser;
    }
}
