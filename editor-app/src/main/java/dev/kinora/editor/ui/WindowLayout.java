package dev.kinora.editor.ui;

import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.internal.text.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** The frame that {@code window.fxml} lays out, with places for the panels. */
final class WindowLayout extends StackPane {
    @FXML
    private MenuBar menuBar;

    @FXML
    private HBox topTools;

    @FXML
    private HBox topActions;

    @FXML
    private SplitPane rows;

    @FXML
    private SplitPane columns;

    @FXML
    private SplitPane leftColumn;

    @FXML
    private StackPane nodesHost;

    @FXML
    private BorderPane stageHost;

    @FXML
    private BorderPane timelineHost;

    @FXML
    private StackPane statusHost;

    @FXML
    private TabPane libraryTabs;

    @FXML
    private TabPane detailTabs;

    @FXML
    private Overlay overlay;

    WindowLayout() {
        FXMLLoader loader = new FXMLLoader(
                WindowLayout.class.getResource("window.fxml"),
                Texts.of(WindowLayout.class).bundle());
        loader.setRoot(this);
        loader.setController(this);
        try {
            loader.load();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void mountTopBar(List<Node> middle, List<Node> right) {
        topTools.getChildren().setAll(middle);
        topActions.getChildren().setAll(right);
    }

    void mountMain(Node nodes, Node stage, Node transport, Node timeline, Node status) {
        nodesHost.getChildren().setAll(nodes);
        stageHost.setCenter(stage);
        timelineHost.setTop(transport);
        timelineHost.setCenter(timeline);
        statusHost.getChildren().setAll(status);
    }

    void mountGuide(Node guide) {
        stageHost.setBottom(guide);
    }

    /** The tab whose id is {@code tab-} and this name. */
    Tab tab(String name) {
        return Stream.concat(libraryTabs.getTabs().stream(), detailTabs.getTabs().stream())
                .filter(tab -> tab.getId().equals("tab-" + name))
                .findFirst()
                .orElseThrow();
    }

    void showTab(String name) {
        Tab tab = tab(name);
        tab.getTabPane().getSelectionModel().select(tab);
    }

    MenuBar menuBar() {
        return menuBar;
    }

    Overlay overlay() {
        return overlay;
    }

    /** Every divider: below the stage, left of it, right of it, and below the node tree. */
    List<SplitPane.Divider> dividers() {
        return Stream.of(rows, columns, leftColumn)
                .flatMap(pane -> pane.getDividers().stream())
                .toList();
    }
}
