package dev.kinora.editor.ui.kit;

import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Small pieces that several panels lay out alike. */
public final class Styled {
    private Styled() {}

    /** Adds style classes to a node, and returns it. */
    public static <N extends Node> N as(N node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static Label label(String text, String styleClass) {
        return as(new Label(text), styleClass);
    }

    /** A row that starts at the left, with its parts centred in its height. */
    public static HBox row(double spacing, Node... parts) {
        HBox row = new HBox(spacing, parts);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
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
        return as(new VBox(8, Icons.of(icon), note(text)), "empty-state");
    }

    /** Puts rows in a pane that is as tall as they are, and scrolls once they are taller than {@code tallest}. */
    public static void fitToRows(ScrollPane pane, Region rows, double tallest) {
        pane.setContent(rows);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        pane.setMinHeight(Region.USE_PREF_SIZE);
        pane.prefHeightProperty().bind(Bindings.min(rows.heightProperty().add(1), tallest));
    }
}
