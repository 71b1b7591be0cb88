package dev.kinora.editor.ui.files;

import dev.kinora.editor.ui.kit.SafeAnswer;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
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
 * The few questions and messages that must stop the user. Enter, Space and Escape all press the button that changes
 * nothing. A dialog waits while the user works in another window, whose keys it would otherwise take.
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
    private final WindowFocus attention;

    public Dialogs(Stage stage, WindowFocus attention) {
        owner = new ModalOwner(stage);
        this.attention = attention;
    }

    /** Asks a question with two answers that act, and {@code cancel}, which must leave everything as it is. */
    Answer ask(String title, String text, String yes, String no, String cancel) {
        ButtonType agree = new ButtonType(yes, ButtonBar.ButtonData.YES);
        ButtonType decline = new ButtonType(no, ButtonBar.ButtonData.LEFT);
        return show(title, pane -> pane.setContentText(text), cancel, agree, decline)
                .map(answer -> answer.equals(agree) ? Answer.YES : Answer.NO)
                .orElse(Answer.CANCEL);
    }

    /** Asks whether to do something that loses data. */
    boolean confirm(String title, String text, String goOn) {
        return confirm(title, text, goOn, TEXT.get("dialog.cancel"));
    }

    boolean confirm(String title, String text, String goOn, String decline) {
        return show(title, pane -> pane.setContentText(text), decline, new ButtonType(goOn, ButtonBar.ButtonData.LEFT))
                .isPresent();
    }

    /** Lists a file's errors and asks whether to go on in spite of them. */
    boolean askDespite(String title, List<String> errors, String goOn) {
        return show(
                        title,
                        pane -> pane.setContent(selectable(String.join("\n\n", errors))),
                        TEXT.get("dialog.cancel"),
                        new ButtonType(goOn, ButtonBar.ButtonData.LEFT))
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

    /** Returns which of the {@code acting} buttons was pressed, if any. */
    private Optional<ButtonType> show(String title, Consumer<DialogPane> fill, String safe, ButtonType... acting) {
        if (!attention.await()) {
            return Optional.empty();
        }
        Alert alert = new Alert(Alert.AlertType.NONE, "", acting);
        ButtonType decline = new ButtonType(safe, ButtonBar.ButtonData.CANCEL_CLOSE);
        alert.getButtonTypes().add(decline);
        alert.initOwner(owner.stage());
        alert.initModality(owner.allowsModal() ? Modality.APPLICATION_MODAL : Modality.NONE);
        alert.setTitle(TEXT.get("app.name"));
        alert.setHeaderText(title);
        DialogPane pane = alert.getDialogPane();
        pane.setMinWidth(420);
        fill.accept(pane);
        for (ButtonType type : acting) {
            ((Button) pane.lookupButton(type)).setDefaultButton(false);
        }
        SafeAnswer.give((Button) pane.lookupButton(decline));
        alert.setOnShown(event -> Platform.runLater(() -> place(pane.getScene().getWindow())));
        return attention
                .duringDialog(() -> owner.blockedDuring(alert::showAndWait))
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
