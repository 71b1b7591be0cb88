package dev.kinora.editor.ui.kit.fields;

import dev.kinora.easing.Curve;
import dev.kinora.easing.Curves;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.editor.ui.kit.ViewportCanvas;
import dev.kinora.internal.spec.Quad;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;

/** The two handles of a {@code CubicBezier}, over its plot, with room for overshoot. */
final class BezierPad extends StackPane {
    private static final double HEIGHT = 190;
    private static final double SIDE = 100;
    private static final double KNOB = 5;

    private final FieldBinding<Quad> binding;
    private final ObservableValue<Theme> theme;
    private final ViewportCanvas canvas = new ViewportCanvas(this::paint);
    private final FieldDrag<Quad> drag;
    private boolean draggingFirst;

    BezierPad(FieldBinding<Quad> binding, ObservableValue<Theme> theme) {
        this.binding = binding;
        drag = new FieldDrag<>(binding);
        this.theme = theme;
        getChildren().add(canvas);
        getStyleClass().add("bezier-pad");
        setMinHeight(HEIGHT);
        setPrefHeight(HEIGHT);
        setOnMousePressed(this::pressed);
        setOnMouseDragged(this::dragged);
        setOnMouseReleased(event -> drag.end(true));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && drag.isActive()) {
                event.consume();
                drag.end(false);
            }
        });
        sceneProperty().addListener((property, before, scene) -> drag.end(false));
    }

    Editor editor() {
        return new Editor(this, canvas::repaint);
    }

    private CurvePlot plot() {
        double width = Math.min(getWidth() - 40, 1.6 * SIDE);
        return new CurvePlot((getWidth() - width) / 2, (HEIGHT + SIDE) / 2, width, SIDE);
    }

    private void pressed(MouseEvent event) {
        requestFocus();
        CurvePlot plot = plot();
        Point2D at = new Point2D(event.getX(), event.getY());
        binding.common().ifPresent(points -> {
            draggingFirst = at.distance(plot.x(points.a()), shownY(plot, points.b()))
                    <= at.distance(plot.x(points.c()), shownY(plot, points.d()));
            drag.begin();
        });
    }

    private void dragged(MouseEvent event) {
        CurvePlot plot = plot();
        float x = hundredths(Math.max(0, Math.min(1, (event.getX() - plot.left()) / plot.width())));
        float y = hundredths((plot.bottom() - event.getY()) / plot.height());
        if (drag.isActive()) {
            drag.show(old -> draggingFirst ? new Quad(x, y, old.c(), old.d()) : new Quad(old.a(), old.b(), x, y));
            canvas.repaint();
        }
    }

    private static float hundredths(double value) {
        return Math.round(value * 100) / 100f;
    }

    /** A handle beyond the pad stays at its edge, where it can be reached. */
    private static double shownY(CurvePlot plot, float progress) {
        return Math.max(KNOB + 1, Math.min(HEIGHT - KNOB - 1, plot.y(progress)));
    }

    private void paint(GraphicsContext graphics, double width, double height) {
        Theme colors = theme.getValue();
        CurvePlot plot = plot();
        plot.guides(graphics, colors.color(Theme.Role.BORDER));
        binding.common().ifPresent(points -> {
            Curve curve = Curves.cubicBezier(points.a(), points.b(), points.c(), points.d());
            plot.stroke(graphics, curve, colors.color(Theme.Role.TEXT), 2);
            graphics.setStroke(colors.color(Theme.Role.ACCENT));
            graphics.setFill(colors.color(Theme.Role.ACCENT));
            graphics.setLineWidth(1);
            handle(graphics, plot, 0, points.a(), points.b());
            handle(graphics, plot, 1, points.c(), points.d());
        });
    }

    private static void handle(GraphicsContext graphics, CurvePlot plot, int end, float time, float progress) {
        graphics.strokeLine(plot.x(end), plot.y(end), plot.x(time), shownY(plot, progress));
        graphics.fillOval(plot.x(time) - KNOB, shownY(plot, progress) - KNOB, 2 * KNOB, 2 * KNOB);
    }
}
