package dev.kinora.editor.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Function;
import javafx.event.ActionEvent;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** Asks for one line of text in a card at the pointer. */
public final class Prompt {

    private Prompt() {}

    public static boolean isOpen(Overlay overlay) {
        return overlay.lookup("#prompt-field") != null;
    }

    /**
     * Shows the question. Enter passes the text to {@code accept}, which returns empty to close the card, or a reason
     * for refusing the text, which the card then shows.
     */
    public static void show(
            Overlay overlay, String question, String initial, Function<String, Optional<String>> accept) {
        Fxml parts = Fxml.load(Prompt.class, "prompt.fxml");
        parts.<Label>get("question").setText(question);
        TextField field = parts.get("field");
        field.setText(initial);
        Label refusal = parts.get("refusal");
        field.setOnAction(event -> accept.apply(field.getText())
                .ifPresentOrElse(
                        reason -> {
                            refusal.setText(reason);
                            refusal.setManaged(true);
                            field.pseudoClassStateChanged(Styles.STATE_DANGER, true);
                        },
                        overlay::close));
        Typing.onEnd(field, () -> {
            if (!field.getText().equals(initial)) {
                field.fireEvent(new ActionEvent());
            }
            overlay.close();
        });
        overlay.showAtPointer(parts.get("card"), () -> {});
        field.selectAll();
    }
}
