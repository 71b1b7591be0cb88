package dev.kinora.editor.ui.kit.fields;

import dev.kinora.easing.Curves;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.editor.ui.kit.ViewportCanvas;
import dev.kinora.internal.spec.Quad;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The two handles of a {@code CubicBezier}, over its plot, with room for overshoot. */
final class BezierPad extends StackPane {
    private static final double HEIGHT = 190;
    private static final double SIDE = 100;
    private static final double KNOB = 5;

    private final FieldBinding<Quad> binding;
    private final ObservableValue<Theme> theme;
    private final ViewportCanvas canvas = new ViewportCanvas(this::paint);
    private FieldBinding.@Nullable Change<Quad> drag;
    private boolean draggingFirst;

    BezierPad(FieldBinding<Quad> binding, ObservableValue<Theme> theme) {
        this.binding = binding;
        this.theme = theme;
        getChildren().add(canvas);
        getStyleClass().add("bezier-pad");
        setMinHeight(HEIGHT);
        setPrefHeight(HEIGHT);
        setOnMousePressed(this::pressed);
        setOnMouseDragged(this::dragged);
        setOnMouseReleased(event -> endDrag(FieldBinding.Change::commit));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && drag != null) {
                event.consume();
                endDrag(FieldBinding.Change::cancel);
            }
        });
        sceneProperty().addListener((property, before, scene) -> endDrag(FieldBinding.Change::cancel));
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
            drag = binding.begin();
        });
    }

    private void dragged(MouseEvent event) {
        CurvePlot plot = plot();
        float x = hundredths(Math.max(0, Math.min(1, (event.getX() - plot.left()) / plot.width())));
        float y = hundredths((plot.bottom() - event.getY()) / plot.height());
        if (drag != null) {
            drag.show(old -> draggingFirst ? new Quad(x, y, old.c(), old.d()) : new Quad(old.a(), old.b(), x, y));
            canvas.repaint();
        }
    }

    private static float hundredths(double value) {
        return Math.round(value * 100) / 100f;
    }

    private void endDrag(Consumer<FieldBinding.Change<Quad>> ending) {
        FieldBinding.Change<Quad> ended = drag;
        drag = null;
        if (ended != null) {
            ending.accept(ended);
        }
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
            plot.stroke(
                    graphics,
                    Curves.cubicBezier(points.a(), points.b(), points.c(), points.d()),
                    colors.color(Theme.Role.TEXT),
                    2);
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
