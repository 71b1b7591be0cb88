package dev.kinora.editor.ui;

import dev.kinora.editor.ui.kit.Fxml;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.Typing;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The frame that {@code window.fxml} lays out, with places for the panels. */
final class WindowLayout extends StackPane {
    /** The dividers lie below the stage, left of it, right of it, and below the node tree. */
    static final int DIVIDERS = 4;

    private final Fxml parts = Fxml.loadInto(this, "window.fxml");
    private final SplitPane rows = parts.get("rows");
    private final SplitPane columns = parts.get("columns");
    private final SplitPane leftColumn = parts.get("leftColumn");

    /** Where each divider was last, which outlasts the divider while a panel beside it is folded away. */
    private final double[] positions = new double[DIVIDERS];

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

    /** The content joins the window when its tab is first shown, since JavaFX styles and lays out hidden tabs too. */
    void fillTab(String name, Node content) {
        Tab tab = tab(name);
        tab.selectedProperty().subscribe(selected -> {
            if (selected) {
                tab.setContent(content);
            }
        });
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

    Region panel(PanelArea area) {
        return parts.get(area.key() + "Host");
    }

    Optional<PanelArea> areaOf(Node control) {
        List<Node> holders =
                Stream.iterate(control, Objects::nonNull, Node::getParent).toList();
        return Stream.of(PanelArea.values())
                .filter(area -> holders.contains(panel(area)))
                .findFirst();
    }

    /** Shows only these panels, which share the room of the others. */
    void arrange(Predicate<PanelArea> shown) {
        double[] before = dividerPositions();
        Function<PanelArea, Optional<Node>> part =
                area -> Optional.<Node>of(panel(area)).filter(any -> shown.test(area));
        Optional<Node> left = fill(leftColumn, List.of(part.apply(PanelArea.NODES), part.apply(PanelArea.LIBRARY)));
        Optional<Node> top = fill(columns, List.of(left, part.apply(PanelArea.STAGE), part.apply(PanelArea.INSPECTOR)));
        fill(rows, List.of(top, part.apply(PanelArea.TIMELINE)));
        placeDividers(index -> before[index]);
        if (getScene() != null && getWidth() > 0) {
            // A split pane that comes back at another size moves its dividers as it is laid out.
            applyCss();
            layout();
            placeDividers(index -> before[index]);
            layout();
            if (!Typing.goesInto(this).getValue()) {
                requestFocus();
            }
        }
    }

    /** Returns the pane, unless it is left empty. */
    private static Optional<Node> fill(SplitPane pane, List<Optional<Node>> wanted) {
        List<Node> items = wanted.stream().flatMap(Optional::stream).toList();
        if (!pane.getItems().equals(items)) {
            pane.getItems().setAll(items);
        }
        return items.isEmpty() ? Optional.empty() : Optional.of(pane);
    }

    double[] dividerPositions() {
        shownDividers().forEach((index, divider) -> positions[index] = divider.getPosition());
        return positions.clone();
    }

    void placeDividers(IntToDoubleFunction position) {
        Arrays.setAll(positions, position);
        shownDividers().forEach((index, divider) -> divider.setPosition(positions[index]));
    }

    private Map<Integer, SplitPane.Divider> shownDividers() {
        Map<Integer, SplitPane.Divider> shown = new TreeMap<>();
        rows.getDividers().forEach(divider -> shown.put(0, divider));
        int stage = columns.getItems().indexOf(panel(PanelArea.STAGE));
        if (stage > 0) {
            shown.put(1, columns.getDividers().get(0));
        }
        if (stage >= 0 && stage < columns.getDividers().size()) {
            shown.put(2, columns.getDividers().get(stage));
        }
        leftColumn.getDividers().forEach(divider -> shown.put(3, divider));
        return shown;
    }
}
