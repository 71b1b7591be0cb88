package dev.kinora.editor.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Function;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Asks for one line of text in a card at the pointer. */
public final class Prompt {
    private static final String FIELD = "prompt-field";

    private Prompt() {}

    public static boolean isOpen(Overlay overlay) {
        return overlay.lookup("#" + FIELD) != null;
    }

    /**
     * Shows the question. Enter hands the text to {@code accept}, which either acts on it and returns nothing, or returns
     * why it will not do; the card then stays, with that reason.
     */
    public static void show(
            Overlay overlay, String question, String initial, Function<String, Optional<String>> accept) {
        Label title = new Label(question);
        title.getStyleClass().add("card-title");
        TextField field = new TextField(initial);
        field.setId(FIELD);
        field.setAccessibleText(question);
        Label refusal = new Label();
        refusal.getStyleClass().add(Styles.DANGER);
        refusal.setWrapText(true);
        refusal.managedProperty().bind(refusal.textProperty().isNotEmpty());
        field.setOnAction(event -> accept.apply(field.getText())
                .ifPresentOrElse(
                        reason -> {
                            refusal.setText(reason);
                            field.pseudoClassStateChanged(Styles.STATE_DANGER, true);
                        },
                        overlay::close));
        Typing.onEnd(field, () -> {
            if (!field.getText().equals(initial)) {
                field.fireEvent(new ActionEvent());
            }
            overlay.close();
        });
        VBox card = new VBox(6, title, field, refusal);
        card.setPrefWidth(260);
        card.setPadding(new Insets(10));
        overlay.showAtPointer(card, () -> {});
        field.selectAll();
    }
}
