package dev.kinora.editor.ui.files;

import dev.kinora.editor.ui.kit.SafeAnswer;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.DialogPane;
import javafx.scene.control.TextArea;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;

/**
 * Modal questions and messages. Enter, Space and Escape all press the button that changes nothing. While the user works
 * in another window, a dialog waits, so that it does not take their keystrokes.
 */
public final class Dialogs {
    /** The answer to a question. Closing the dialog cancels. */
    enum Answer {
        YES,
        NO,
        CANCEL
    }

    private static final Texts TEXT = Texts.of(Dialogs.class);

    private final ModalOwner owner;
    private final WindowFocus focus;

    public Dialogs(Stage stage, WindowFocus focus) {
        owner = new ModalOwner(stage);
        this.focus = focus;
    }

    /** Asks a question with two answers that act, and {@code cancel}, which must leave everything as it is. */
    Answer ask(String title, String text, String yes, String no, String cancel) {
        ButtonType yesButton = new ButtonType(yes, ButtonBar.ButtonData.YES);
        ButtonType decline = new ButtonType(no, ButtonBar.ButtonData.LEFT);
        return show(title, pane -> pane.setContentText(text), cancel, yesButton, decline)
                .map(answer -> answer.equals(yesButton) ? Answer.YES : Answer.NO)
                .orElse(Answer.CANCEL);
    }

    /** Asks whether to do something that loses data. */
    boolean confirm(String title, String text, String proceed) {
        return confirm(title, text, proceed, TEXT.get("dialog.cancel"));
    }

    boolean confirm(String title, String text, String proceed, String decline) {
        return agrees(title, pane -> pane.setContentText(text), proceed, decline);
    }

    /** Lists a file's errors and asks whether to go on in spite of them. */
    boolean askDespite(String title, List<String> errors, String proceed) {
        TextArea list = selectable(String.join("\n\n", errors));
        return agrees(title, pane -> pane.setContent(list), proceed, TEXT.get("dialog.cancel"));
    }

    /** Shows a form, and asks whether to go on with what it then says. */
    boolean askWith(String title, Node form, String proceed) {
        return show(
                        title,
                        pane -> pane.setContent(form),
                        TEXT.get("dialog.cancel"),
                        new ButtonType(proceed, ButtonBar.ButtonData.YES))
                .isPresent();
    }

    private boolean agrees(String title, Consumer<DialogPane> fill, String proceed, String decline) {
        return show(title, fill, decline, new ButtonType(proceed, ButtonBar.ButtonData.LEFT))
                .isPresent();
    }

    public void tell(String title, String message) {
        show(title, pane -> pane.setContent(selectable(message)), TEXT.get("dialog.close"));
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

    /** Returns which of the {@code actions} buttons was pressed, if any. */
    private Optional<ButtonType> show(String title, Consumer<DialogPane> fill, String safe, ButtonType... actions) {
        if (!focus.await()) {
            return Optional.empty();
        }
        Alert alert = new Alert(Alert.AlertType.NONE, "", actions);
        ButtonType decline = new ButtonType(safe, ButtonBar.ButtonData.CANCEL_CLOSE);
        alert.getButtonTypes().add(decline);
        alert.initOwner(owner.stage());
        alert.initModality(owner.allowsModal() ? Modality.APPLICATION_MODAL : Modality.NONE);
        alert.setTitle(TEXT.get("app.name"));
        alert.setHeaderText(title);
        DialogPane pane = alert.getDialogPane();
        pane.setMinWidth(420);
        fill.accept(pane);
        for (ButtonType type : actions) {
            ((Button) pane.lookupButton(type)).setDefaultButton(false);
        }
        SafeAnswer.makeDefault((Button) pane.lookupButton(decline));
        alert.setOnShown(event -> Platform.runLater(() -> place(pane.getScene().getWindow())));
        return focus.duringDialog(() -> owner.blockedDuring(alert::showAndWait))
                .filter(answer -> !answer.equals(decline));
    }

    /** Under some window managers a window opens at another size and place than it asked for. */
    private void place(Window dialog) {
        Stage stage = owner.stage();
        dialog.sizeToScene();
        dialog.setX(stage.getX() + (stage.getWidth() - dialog.getWidth()) / 2);
        dialog.setY(stage.getY() + (stage.getHeight() - dialog.getHeight()) / 3);
    }
}
