package dev.kinora.editor.ui.files;

import dev.kinora.editor.ui.kit.FileDialogs;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The operating system's file choosers. */
public final class SystemFileDialogs implements FileDialogs {
    private final ModalOwner owner;

    public SystemFileDialogs(Stage stage) {
        owner = new ModalOwner(stage);
    }

    @Override
    public Optional<Path> open(String title, Path folder, FileChooser.ExtensionFilter filter) {
        return show(chooser(title, folder, filter)::showOpenDialog).map(File::toPath);
    }

    @Override
    public List<Path> openSeveral(String title, Path folder, FileChooser.ExtensionFilter filter) {
        return show(chooser(title, folder, filter)::showOpenMultipleDialog).stream()
                .flatMap(List::stream)
                .map(File::toPath)
                .toList();
    }

    @Override
    public Optional<Path> folder(String title, Path start) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(Files.isDirectory(start) ? start.toFile() : null);
        return show(chooser::showDialog).map(File::toPath);
    }

    @Override
    public Optional<Path> save(String title, Path suggestion, FileChooser.ExtensionFilter filter) {
        FileChooser chooser = chooser(title, suggestion.getParent(), filter);
        chooser.setInitialFileName(suggestion.getFileName().toString());
        return show(chooser::showSaveDialog).map(file -> asTyped(file.toPath(), suggestion));
    }

    /**
     * Drops the {@code .json} from a new file's name, so that the full extension can be added. Choosers treat only
     * {@code .json} as the extension, so typing {@code b} gives {@code b.json}. An existing file keeps its name, since
     * the user has agreed to replace it.
     */
    public static Path asTyped(Path chosen, Path suggestion) {
        String name = String.valueOf(chosen.getFileName());
        boolean halfExtension = suggestion.toString().endsWith(FileCommands.EXTENSION)
                && !name.endsWith(FileCommands.EXTENSION)
                && !Files.exists(chosen);
        return halfExtension ? chosen.resolveSibling(name.replaceFirst("(?<=.)\\.json$", "")) : chosen;
    }

    /** A chooser is modal exactly when it has an owner. */
    private <T> Optional<T> show(Function<@Nullable Window, @Nullable T> chooser) {
        return owner.blockedDuring(
                () -> Optional.ofNullable(chooser.apply(owner.allowsModal() ? owner.stage() : null)));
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
