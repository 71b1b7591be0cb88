package dev.kinora.editor.ui.kit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.FileChooser;

/** The system's file choosers, which tests replace. */
public interface FileDialogs {
    Optional<Path> open(String title, Path folder, FileChooser.ExtensionFilter filter);

    List<Path> openSeveral(String title, Path folder, FileChooser.ExtensionFilter filter);

    Optional<Path> folder(String title, Path start);

    Optional<Path> save(String title, Path suggestion, FileChooser.ExtensionFilter filter);
}
