package dev.kinora.editor.ui;

import dev.kinora.editor.ui.kit.Texts;
import java.util.List;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.TextArea;
import javafx.stage.Window;

/** The few questions and messages that must stop the user. */
final class Dialogs {
    /** What to do with unsaved work. */
    enum Unsaved {
        SAVE,
        DISCARD,
        CANCEL
    }

    private static final Texts TEXT = Texts.of(Dialogs.class);

    private final Window owner;

    Dialogs(Window owner) {
        this.owner = owner;
    }

    Unsaved askAboutUnsaved(String name) {
        ButtonType save = new ButtonType(TEXT.get("unsaved.save"), ButtonBar.ButtonData.YES);
        ButtonType discard = new ButtonType(TEXT.get("unsaved.discard"), ButtonBar.ButtonData.LEFT);
        Alert alert = alert(TEXT.get("unsaved.title", name), save, discard, cancel());
        alert.setContentText(TEXT.get("unsaved.text"));
        ButtonType answer = alert.showAndWait().orElse(ButtonType.CANCEL);
        if (answer.equals(save)) {
            return Unsaved.SAVE;
        }
        return answer.equals(discard) ? Unsaved.DISCARD : Unsaved.CANCEL;
    }

    /** Lists a file's errors and asks whether to go on in spite of them. Escape and Enter both decline. */
    boolean askDespite(String title, List<String> errors, String goOn) {
        ButtonType proceed = new ButtonType(goOn, ButtonBar.ButtonData.LEFT);
        Alert alert = alert(title, proceed, cancel());
        alert.getDialogPane().setContent(selectable(String.join("\n\n", errors)));
        return alert.showAndWait().filter(proceed::equals).isPresent();
    }

    void tell(String title, String message) {
        Alert alert = alert(title, new ButtonType(TEXT.get("dialog.close"), ButtonBar.ButtonData.OK_DONE));
        alert.getDialogPane().setContent(selectable(message));
        alert.showAndWait();
    }

    private static ButtonType cancel() {
        return new ButtonType(TEXT.get("dialog.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE);
    }

    private static TextArea selectable(String text) {
        TextArea area = new TextArea(text);
        area.setId("dialog-text");
        area.setEditable(false);
        area.setFocusTraversable(false);
        area.setWrapText(true);
        area.setPrefColumnCount(48);
        area.setPrefRowCount((int) Math.min(
                14, text.lines().mapToLong(line -> 1 + line.length() / 70).sum() + 1));
        return area;
    }

    private Alert alert(String title, ButtonType... buttons) {
        Alert alert = new Alert(Alert.AlertType.NONE, "", buttons);
        alert.initOwner(owner);
        alert.setTitle(TEXT.get("app.name"));
        alert.setHeaderText(title);
        alert.getDialogPane().setMinWidth(420);
        return alert;
    }
}
