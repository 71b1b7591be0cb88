package dev.kinora.editor.ui.files;

import dev.kinora.editor.formats.registry.Importers;
import dev.kinora.editor.state.EditorState;
import dev.kinora.internal.text.Texts;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;

/** Takes the files that are dropped anywhere on the window: a document is opened or imported, and art is added. */
public final class FileDrop {
    private static final Texts TEXT = Texts.of(FileDrop.class);

    private final EditorState state;
    private final Consumer<Path> open;
    private final Consumer<List<Path>> addArt;

    public FileDrop(Scene scene, EditorState state, Consumer<Path> open, Consumer<List<Path>> addArt) {
        this.state = state;
        this.open = open;
        this.addArt = addArt;

        scene.addEventHandler(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.addEventHandler(DragEvent.DRAG_DROPPED, event -> {
            if (event.getDragboard().hasFiles()) {
                List<Path> files = event.getDragboard().getFiles().stream()
                        .map(File::toPath)
                        .toList();
                // A dialog opened before the drop has ended would block the program that the files came from.
                Platform.runLater(() -> take(files));
                event.setDropCompleted(true);
            }
        });
    }

    public void take(List<Path> files) {
        List<Path> documents = files.stream().filter(FileDrop::isDocument).toList();
        if (documents.size() > 1) {
            state.notice(TEXT.get("drop.several", documents.size()));
        } else if (documents.size() == 1) {
            open.accept(documents.get(0));
        } else {
            addArt.accept(files);
        }
    }

    private static boolean isDocument(Path file) {
        return !Files.isDirectory(file)
                && (Importers.takes(file)
                        || file.toString().toLowerCase(Locale.ROOT).matches(".*\\.kinora\\b[^/\\\\]*\\.json"));
    }
}
