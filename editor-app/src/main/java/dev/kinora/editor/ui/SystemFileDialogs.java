package dev.kinora.editor.ui;

import dev.kinora.editor.ui.kit.FileDialogs;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The operating system's file choosers. */
public final class SystemFileDialogs implements FileDialogs {
    private final Window owner;

    public SystemFileDialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> open(String title, Path folder, FileChooser.ExtensionFilter filter) {
        return Optional.ofNullable(chooser(title, folder, filter).showOpenDialog(owner))
                .map(File::toPath);
    }

    @Override
    public List<Path> openSeveral(String title, Path folder, FileChooser.ExtensionFilter filter) {
        return Stream.ofNullable(chooser(title, folder, filter).showOpenMultipleDialog(owner))
                .flatMap(List::stream)
                .map(File::toPath)
                .toList();
    }

    @Override
    public Optional<Path> folder(String title, Path start) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(Files.isDirectory(start) ? start.toFile() : null);
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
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
