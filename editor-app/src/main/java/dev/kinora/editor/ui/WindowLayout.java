package dev.kinora.editor.ui;

import dev.kinora.editor.ui.kit.Fxml;
import dev.kinora.editor.ui.kit.Overlay;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;

/** The frame that {@code window.fxml} lays out, with places for the panels. */
final class WindowLayout extends StackPane {
    private final Fxml parts = Fxml.loadInto(this, "window.fxml");

    void mount(String place, Node... content) {
        parts.<Pane>get(place).getChildren().setAll(content);
    }

    /** The frame of the stage or the timeline, which has room for a bar above and below. */
    BorderPane host(String name) {
        return parts.get(name + "Host");
    }

    Tab tab(String name) {
        return parts.get(name + "Tab");
    }

    void showTab(String name) {
        Tab tab = tab(name);
        tab.getTabPane().getSelectionModel().select(tab);
    }

    MenuBar menuBar() {
        return parts.get("menuBar");
    }

    Overlay overlay() {
        return parts.get("overlay");
    }

    /** Every divider: below the stage, left of it, right of it, and below the node tree. */
    List<SplitPane.Divider> dividers() {
        return Stream.of("rows", "columns", "leftColumn")
                .flatMap(id -> parts.<SplitPane>get(id).getDividers().stream())
                .toList();
    }
}
