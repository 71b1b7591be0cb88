package dev.kinora.editor.ui;

import dev.kinora.internal.spec.NodeFields;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;

/** What the tests of opening, saving and their questions share. */
abstract class FilesTestBase extends EditorWindowTestBase {
    static final String BOX = "{'kinora': 1, 'nodes': [{'id': 'box', 'kind': 'rect', 'future': [1, 2]}]}";

    void edit() {
        interact(() -> state().editing()
                .editDocument("Fade", document -> document.updateNode("box", box -> box.with(NodeFields.OPACITY, 7))));
    }

    boolean isModified() {
        return onFx(() -> state().editing().modified().get());
    }

    String dialogText() {
        waitUntil(() -> lookup("#dialog-text").tryQuery().isPresent());
        return lookup("#dialog-text").queryTextInputControl().getText();
    }

    void answer(String button) {
        waitUntil(() -> lookup(button).tryQuery().isPresent());
        settle();
        clickOn(button);
        settle();
    }

    static String renamed(String id) {
        return BOX.replace('\'', '"').replace("box", id);
    }

    boolean isAsking() {
        return onFx(() -> lookup(".dialog-pane").tryQuery().isPresent());
    }

    void saveAs(Path file) {
        chosenFiles.add(file);
        shortcut(KeyCode.SHIFT, KeyCode.S);
    }

    void requestClose() {
        Platform.runLater(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }
}
