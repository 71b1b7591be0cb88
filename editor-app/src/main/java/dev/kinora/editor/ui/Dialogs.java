package dev.kinora.editor.ui;

import dev.kinora.editor.ui.kit.Texts;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.TextArea;
import javafx.stage.Window;

/** The few questions and messages that must stop the user. */
final class Dialogs {
    /** The answer to a question. Closing the dialog cancels. */
    enum Answer {
        YES,
        NO,
        CANCEL
    }

    private static final Texts TEXT = Texts.of(Dialogs.class);

    private final Window owner;

    Dialogs(Window owner) {
        this.owner = owner;
    }

    /** Asks a question whose buttons say yes, which Enter presses, no, and cancel. */
    Answer ask(String title, String text, String yes, String no, String cancel) {
        ButtonType agree = new ButtonType(yes, ButtonBar.ButtonData.YES);
        ButtonType decline = new ButtonType(no, ButtonBar.ButtonData.LEFT);
        Alert alert = alert(title, agree, decline, new ButtonType(cancel, ButtonBar.ButtonData.CANCEL_CLOSE));
        alert.setContentText(text);
        ButtonType answer = alert.showAndWait().orElse(ButtonType.CANCEL);
        if (answer.equals(agree)) {
            return Answer.YES;
        }
        return answer.equals(decline) ? Answer.NO : Answer.CANCEL;
    }

    /** Asks whether to do something that loses data. Escape and Enter both decline. */
    boolean confirm(String title, String text, String goOn) {
        return confirm(title, text, goOn, TEXT.get("dialog.cancel"));
    }

    boolean confirm(String title, String text, String goOn, String decline) {
        ButtonType proceed = new ButtonType(goOn, ButtonBar.ButtonData.LEFT);
        Alert alert = alert(title, proceed, new ButtonType(decline, ButtonBar.ButtonData.CANCEL_CLOSE));
        alert.setContentText(text);
        return alert.showAndWait().filter(proceed::equals).isPresent();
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
        // Under some window managers a window opens at another size than it asked for.
        alert.setOnShown(
                event -> Platform.runLater(alert.getDialogPane().getScene().getWindow()::sizeToScene));
        return alert;
    }
}
