package dev.kinora.editor.ui.timeline.graph;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.edit.graph.GraphLayout;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.ViewportCanvas;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.timeline.view.CaptionCard;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.text.Texts;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The selected nodes' properties over time. It covers the lanes below the ruler, and does no work while it is hidden. */
public final class ValueGraph extends StackPane {
    private static final Texts TEXT = Texts.of(ValueGraph.class);
    private static final double ZOOM_PER_WHEEL_PIXEL = 1.005;

    private final WindowServices window;
    private final GraphView view;
    private final ViewportCanvas canvas = new ViewportCanvas(this::paint);
    private final GraphPointer pointer;
    private final GraphLegend legend;
    private final Region playhead = Styled.as(new Region(), "playhead");
    private final Region noNodes = emptyState("empty.nodes");
    private final Region noCurves = emptyState("empty.curves");
    private final BooleanProperty busy = new SimpleBooleanProperty();

    public ValueGraph(WindowServices window, TimelineView time, ObservableBooleanValue shown) {
        this.window = window;
        EditorState state = window.state();
        view = new GraphView(state, time);
        legend = new GraphLegend(view);
        CaptionCard card = new CaptionCard("graph-caption", canvas);
        pointer = new GraphPointer(canvas, view, new KeyCommands(view, shown), card, busy);
        setId("graph");
        getStyleClass().add("playhead-layer");
        window.addStylesheet(ValueGraph.class, "graph.css");
        setMinSize(0, 0);
        setMargin(this, new Insets(Layout.RULER_HEIGHT, 0, 0, 0));
        setAlignment(legend, Pos.TOP_LEFT);
        playhead.setManaged(false);
        playhead.setMouseTransparent(true);
        getChildren().addAll(canvas, playhead, legend, noNodes, noCurves, card);
        visibleProperty().bind(shown);

        canvas.setId("graph-curves");
        canvas.setAccessibleText(TEXT.get("graph"));
        canvas.addEventHandler(ScrollEvent.SCROLL, this::wheel);
        canvas.addEventHandler(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> pointer.selectForMenu(event.getX(), event.getY()));
        canvas.layoutBoundsProperty().subscribe((before, now) -> view.resize(now.getWidth(), now.getHeight()));
        Refresher refresher = new Refresher(this::refresh);
        Runnable repaint = () -> {
            if (shown.get()) {
                canvas.repaint();
                refresher.run();
            }
        };
        view.changed().listen(repaint);
        window.theme().addListener((property, before, now) -> repaint.run());
        state.posing().changed().listen(refresher);
        state.playhead().playing().addListener((property, before, now) -> refresher.run());
        state.playhead().frameProperty().addListener((property, before, now) -> placePlayhead());
        state.posing()
                .recording()
                .addListener((property, before, on) -> pseudoClassStateChanged(Styles.STATE_DANGER, on));
        visibleProperty().addListener((property, before, now) -> view.reset());
    }

    private static Region emptyState(String key) {
        Region empty = Styled.emptyState("mdi2c-chart-bell-curve-cumulative", TEXT.get(key));
        empty.setMouseTransparent(true);
        empty.setVisible(false);
        setMargin(empty, new Insets(0, 0, 0, TimeAxis.LEFT));
        return empty;
    }

    /** Whether a gesture is under way. */
    public ReadOnlyBooleanProperty busy() {
        return busy;
    }

    private void paint(GraphicsContext graphics, double width, double height) {
        if (isVisible()) {
            new GraphPainter(graphics, window.theme().getValue(), view).paint(pointer.hovered(), pointer.feedback());
        }
    }

    private void refresh() {
        if (isVisible()) {
            boolean empty = view.isCurrent() && view.allCurves().isEmpty();
            boolean selected = !window.state().editing().selection().nodes().isEmpty();
            noNodes.setVisible(
                    !selected && window.state().editing().document().nodes().size() > 0);
            noCurves.setVisible(selected && empty);
            legend.refresh(window.theme().getValue());
            pointer.refresh();
            placePlayhead();
        }
    }

    private void placePlayhead() {
        double x = Math.rint(view.time.xOfFrame(window.state().playhead().frame()));
        playhead.setVisible(x >= TimeAxis.LEFT && x <= getWidth());
        playhead.resizeRelocate(x - 1, 0, 2, getHeight());
    }

    /** Alt+wheel, or the wheel over the value axis, zooms the values. The wheel alone pans them. The rest is the timeline's. */
    private void wheel(ScrollEvent event) {
        if (event.isShortcutDown() || event.getDeltaY() == 0) {
            return;
        }
        event.consume();
        GraphLayout layout = view.layout();
        if (busy.get()) {
            // A drag reads values off the axis that it began with.
            return;
        } else if (event.isAltDown() || event.getX() < TimeAxis.LEFT) {
            double factor = Math.pow(ZOOM_PER_WHEEL_PIXEL, event.getDeltaY());
            view.changeRanges(range -> range.zoomed(factor, layout.share(event.getY())));
        } else {
            view.changeRanges(range -> range.panned(event.getDeltaY() / 2 / layout.rangeHeight()));
            view.time.scrollBy(-event.getDeltaX(), 0);
        }
    }

    GraphView view() {
        return view;
    }
}
