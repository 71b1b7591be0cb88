package dev.kinora.editor.ui.timeline.graph;

import dev.kinora.editor.edit.graph.GraphCurve;
import dev.kinora.editor.edit.graph.GraphLayout;
import dev.kinora.editor.edit.graph.GraphSpot;
import dev.kinora.editor.edit.graph.PropertyGraph;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.kit.Drawing;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Optional;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** Paints the graph from back to front: the grid, curves, handles, keys, a drag's marks, and the value axis. */
record GraphPainter(GraphicsContext graphics, Theme theme, GraphView view) implements Drawing {
    private static final Font LABELS = Font.font(10);
    private static final double KEY_RADIUS = 5;
    private static final double HANDLE_RADIUS = 3.5;

    /** The canvas is slow to draw a line that runs far outside it. */
    private static final double FAR = 1e4;

    void paint(Optional<GraphSpot> hovered, DragFeedback feedback) {
        GraphLayout layout = view.layout();
        Box box = layout.box();
        fill(box, background());
        timeGrid(layout);
        List<Double> grid = layout.curves().isEmpty() ? List.of() : layout.gridValues(view.focus());
        grid.forEach(value -> fill(
                new Box(box.x(), Math.rint(layout.y(view.focus(), value)), box.width(), 1),
                theme.color(value == 0 ? Theme.Role.BORDER : Theme.Role.FAINT_BORDER)));
        lockedBands(layout);
        layout.handles().forEach(this::handleLine);
        layout.curves()
                .forEach((curve, graph) -> curve(
                        layout,
                        curve,
                        graph,
                        hovered.filter(spot -> spot.curve().equals(curve)).isPresent()));
        layout.handles()
                .forEach(handle -> handle(handle, hovered.filter(handle::equals).isPresent()));
        layout.keys().forEach(key -> key(key, hovered.filter(key::equals).isPresent()));
        hovered.filter(GraphSpot.OnCurve.class::isInstance)
                .ifPresent(spot -> disc(spot.x(), spot.y(), 3, colorOf(spot.curve())));
        feedback.marks().forEach(this::mark);
        valueAxis(layout, grid);
    }

    private Color background() {
        return theme.color(theme == Theme.DARK ? Theme.Role.WELL : Theme.Role.RAISED);
    }

    private Color colorOf(GraphCurve curve) {
        Color color = GraphStyle.color(curve, theme);
        return curve.property() == view.focus() ? color : background().interpolate(color, 0.6);
    }

    private void fill(Box box, Color color) {
        graphics.setFill(color);
        graphics.fillRect(box.x(), box.y(), box.width(), box.height());
    }

    private void timeGrid(GraphLayout layout) {
        TimeAxis axis = layout.axis();
        double step = axis.labelStep();
        for (long tick = (long) (axis.start() / step);
                axis.x(tick * step) < layout.box().right();
                tick++) {
            fill(layout.box().withSpan(Math.rint(axis.x(tick * step)), 1), theme.color(Theme.Role.FAINT_BORDER));
        }
    }

    /** Shades the times in which the property in focus cannot be edited. */
    private void lockedBands(GraphLayout layout) {
        Box box = layout.box();
        layout.curves().values().stream()
                .filter(graph -> graph.property() == view.focus())
                .flatMap(graph -> graph.segments().stream())
                .filter(segment -> !segment.isEditable())
                .map(segment -> box.withSpan(
                        Math.max(box.x(), layout.axis().x(segment.start())),
                        Math.min(box.right(), layout.axis().x(segment.end()))
                                - Math.max(box.x(), layout.axis().x(segment.start()))))
                .filter(band -> band.width() > 0)
                .distinct()
                .forEach(band -> {
                    Color grey = theme.color(Theme.Role.FAINT_TEXT);
                    fill(band, Drawing.faded(grey, 0.12));
                    if (band.width() > 24) {
                        Icons.draw(graphics, "mdi2l-lock-outline", band.centreX(), 11, 12, grey);
                    }
                });
    }

    private void curve(GraphLayout layout, GraphCurve curve, PropertyGraph graph, boolean hovered) {
        graphics.beginPath();
        boolean drawing = false;
        for (int sample = 0; sample < graph.frames().size(); sample++) {
            Vec2 point = layout.pointOf(curve, graph, sample);
            if (drawing && Float.isFinite(point.y())) {
                graphics.lineTo(near(point.x()), near(point.y()));
            } else if (Float.isFinite(point.y())) {
                graphics.moveTo(near(point.x()), near(point.y()));
            }
            drawing = Float.isFinite(point.y());
        }
        strokePath(
                hovered ? 2.5 : curve.property() == view.focus() ? 1.8 : 1.3,
                hovered ? GraphStyle.color(curve, theme) : colorOf(curve));
    }

    private static double near(double pixels) {
        return Math.max(-FAR, Math.min(FAR, pixels));
    }

    private void handleLine(GraphSpot.OnHandle handle) {
        graphics.beginPath();
        graphics.moveTo(near(handle.keyX()), near(handle.keyY()));
        graphics.lineTo(near(handle.x()), near(handle.y()));
        strokePath(1, theme.color(Theme.Role.FAINT_TEXT));
    }

    private void handle(GraphSpot.OnHandle handle, boolean hovered) {
        boolean selected = view.state
                .editing()
                .selection()
                .blocks()
                .contains(handle.block().id());
        Color color = selected || hovered ? theme.color(Theme.Role.TEXT) : colorOf(handle.curve());
        double radius = hovered ? HANDLE_RADIUS + 1 : HANDLE_RADIUS;
        disc(handle.x(), handle.y(), radius, color);
        disc(handle.x(), handle.y(), radius - 1.3, background());
    }

    private void key(GraphSpot.OnKey key, boolean hovered) {
        double radius = hovered ? KEY_RADIUS + 1.5 : KEY_RADIUS;
        boolean selected = view.isSelected(key);
        diamond(
                key.x(),
                key.y(),
                radius + (selected ? 2 : 1.2),
                selected ? theme.color(Theme.Role.TEXT) : background());
        diamond(key.x(), key.y(), radius, colorOf(key.curve()));
    }

    private void diamond(double x, double y, double radius, Color color) {
        graphics.setFill(color);
        graphics.fillPolygon(
                new double[] {x - radius, x, x + radius, x}, new double[] {y, y - radius, y, y + radius}, 4);
    }

    private void mark(DragFeedback.Mark mark) {
        Box box = mark.box();
        if (mark.kind() == DragFeedback.Kind.FRAME) {
            fill(box, theme.color(Theme.Role.SELECTED));
            graphics.setStroke(theme.color(Theme.Role.ACCENT));
            graphics.setLineWidth(1);
            graphics.strokeRect(box.x() + 0.5, box.y() + 0.5, box.width(), box.height());
        } else if (mark.kind() == DragFeedback.Kind.FLOATING) {
            diamond(box.x(), box.y(), KEY_RADIUS, theme.color(Theme.Role.TEXT));
        } else {
            fill(box, theme.color(Theme.Role.WARNING));
        }
    }

    private void valueAxis(GraphLayout layout, List<Double> grid) {
        Box box = layout.box();
        fill(box.withSpan(0, box.x()), theme.color(Theme.Role.PANEL));
        fill(box.withSpan(TimeAxis.HEADER_WIDTH - 1, 1), theme.color(Theme.Role.BORDER));
        fill(box.withSpan(box.x() - 1, 1), theme.color(Theme.Role.FAINT_BORDER));
        graphics.setFont(LABELS);
        graphics.setTextAlign(TextAlignment.RIGHT);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setFill(theme.color(Theme.Role.MUTED_TEXT));
        for (double value : grid) {
            double y = Math.rint(layout.y(view.focus(), value));
            if (y > 5 && y < box.height() - 5) {
                graphics.fillText(NumberText.format(value), box.x() - 5, y, box.x() - TimeAxis.HEADER_WIDTH - 7);
            }
        }
    }
}
