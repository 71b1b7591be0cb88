package dev.kinora.editor.ui.kit;

import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Small pieces that several panels lay out alike. */
public final class Styled {
    private Styled() {}

    public static Label label(String text, String styleClass) {
        Label label = new Label(text);
        label.getStyleClass().add(styleClass);
        return label;
    }

    /** Quiet text that wraps, and is never cut short. */
    public static Label note(String text) {
        Label note = label(text, "note");
        note.setWrapText(true);
        note.setMinHeight(Region.USE_PREF_SIZE);
        return note;
    }

    /** A note that shows a message with its first letter capitalised. Messages are written to follow a colon. */
    public static Label sentence(String message) {
        return note(message.substring(0, 1).toUpperCase(Locale.ROOT) + message.substring(1));
    }

    /** Takes up the spare width of a row. */
    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /** What a panel shows while it has nothing to list. */
    public static Region emptyState(String icon, String text) {
        VBox box = new VBox(8, Icons.of(icon), note(text));
        box.getStyleClass().add("empty-state");
        return box;
    }
}
