package dev.kinora.editor.ui.timeline.graph;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.edit.graph.GraphCurve;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** Lists the curves with their values at the playhead. A tick shows or hides one, and its name shows it alone. */
final class GraphLegend extends ScrollPane {
    private static final Texts TEXT = Texts.of(GraphLegend.class);

    private final GraphView view;
    private final VBox rows = new VBox();
    private final List<Runnable> refreshers = new ArrayList<>();
    private List<?> built = List.of();

    GraphLegend(GraphView view) {
        this.view = view;
        setId("graph-legend");
        setContent(rows);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setFocusTraversable(false);
        setMinHeight(0);
        setMaxWidth(TimeAxis.HEADER_WIDTH - 1);
    }

    void refresh(Theme theme) {
        List<GraphCurve> curves = view.allCurves();
        boolean tooMany = view.nodes().count() > GraphView.MAX_NODES;
        if (!built.equals(List.of(curves, theme, tooMany))) {
            built = List.of(curves, theme, tooMany);
            refreshers.clear();
            rows.getChildren().clear();
            for (int i = 0; i < curves.size(); i++) {
                String node = curves.get(i).node();
                if (i == 0 || !node.equals(curves.get(i - 1).node())) {
                    rows.getChildren().add(Styled.label(node, "legend-node"));
                }
                rows.getChildren().add(row(curves.get(i), theme));
            }
            if (tooMany) {
                rows.getChildren().add(Styled.note(TEXT.get("legend.more", GraphView.MAX_NODES)));
            }
        }
        refreshers.forEach(Runnable::run);
    }

    private HBox row(GraphCurve curve, Theme theme) {
        String id = String.join(
                "-", "curve", curve.node(), curve.property().field().name(), Integer.toString(curve.component()));
        CheckBox tick = Controls.button(id + "-shown", new CheckBox(), () -> view.toggle(curve));
        tick.setAccessibleText(GraphStyle.title(curve));
        Label name = new Label(GraphStyle.title(curve), new Rectangle(12, 3, GraphStyle.color(curve, theme)));
        name.setId(id);
        name.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        name.setTooltip(CommandControls.tooltip(TEXT.get("legend.tip")));
        name.setOnMouseClicked(event -> view.showAlone(curve));
        HBox.setHgrow(name, Priority.ALWAYS);
        Label value = Styled.label("", "legend-value");
        HBox row = Styled.as(new HBox(tick, name, value), "legend-row");
        refreshers.add(() -> {
            tick.setSelected(view.isShown(curve));
            row.pseudoClassStateChanged(Styles.STATE_ACCENT, view.isShown(curve) && curve.property() == view.focus());
            value.setText(valueOf(curve));
        });
        return row;
    }

    private String valueOf(GraphCurve curve) {
        EditorState state = view.state;
        if (state.playhead().playing().get()
                || !state.editing().document().nodes().contains(curve.node())) {
            return "";
        }
        Object shown = state.posing().value(curve.node(), curve.property().field());
        return GraphStyle.value(curve.property(), curve.of(PropertyValue.of(shown)));
    }
}
