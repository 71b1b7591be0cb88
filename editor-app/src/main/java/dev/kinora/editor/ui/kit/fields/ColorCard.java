package dev.kinora.editor.ui.kit.fields;

import dev.kinora.editor.ui.kit.Drawing;
import dev.kinora.engine.Rgb;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.event.EventHandler;
import javafx.geometry.Insets;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;

/** A square of saturation and brightness above a bar of hues. The stage follows each drag, which is one undo step. */
final class ColorCard extends VBox {
    private static final double WIDTH = 200;
    private static final double SQUARE_HEIGHT = 140;
    private static final double BAR_HEIGHT = 14;
    private static final double KNOB = 5;
    private static final int HUE_STOPS = 6;

    private final Canvas square = new Canvas(WIDTH, SQUARE_HEIGHT);
    private final Canvas bar = new Canvas(WIDTH, BAR_HEIGHT);
    private final FieldDrag<Rgb> drag;
    private double hue;
    private double saturation;
    private double brightness;

    ColorCard(FieldBinding<Rgb> binding) {
        super(8);
        drag = new FieldDrag<>(binding);
        Color color = Drawing.colorOf(binding.values().stream().findFirst().orElse(Rgb.WHITE));
        hue = color.getHue();
        saturation = color.getSaturation();
        brightness = color.getBrightness();
        setPadding(new Insets(10));
        getChildren().addAll(square, bar);
        square.setId("color-square");
        onDrag(square, (x, y) -> {
            saturation = x;
            brightness = 1 - y;
        });
        onDrag(bar, (x, y) -> hue = x * 360);
        paint();
    }

    private void onDrag(Canvas canvas, BiConsumer<Double, Double> pick) {
        EventHandler<MouseEvent> move = event -> {
            pick.accept(fraction(event.getX(), canvas.getWidth()), fraction(event.getY(), canvas.getHeight()));
            paint();
            Rgb picked = Drawing.rgbOf(Color.hsb(hue, saturation, brightness));
            drag.show(old -> picked);
        };
        canvas.setCursor(Cursor.CROSSHAIR);
        canvas.setOnMousePressed(move);
        canvas.setOnMouseDragged(move);
        canvas.setOnMouseReleased(event -> drag.end(true));
        sceneProperty().addListener((property, before, scene) -> drag.end(false));
    }

    private static double fraction(double at, double length) {
        return Math.max(0, Math.min(1, at / length));
    }

    private void paint() {
        GraphicsContext graphics = square.getGraphicsContext2D();
        graphics.setFill(new LinearGradient(
                0, 0, 1, 0, true, CycleMethod.NO_CYCLE, new Stop(0, Color.WHITE), new Stop(1, Color.hsb(hue, 1, 1))));
        graphics.fillRect(0, 0, WIDTH, SQUARE_HEIGHT);
        graphics.setFill(new LinearGradient(
                0, 0, 0, 1, true, CycleMethod.NO_CYCLE, new Stop(0, Color.TRANSPARENT), new Stop(1, Color.BLACK)));
        graphics.fillRect(0, 0, WIDTH, SQUARE_HEIGHT);
        knob(graphics, saturation * WIDTH, (1 - brightness) * SQUARE_HEIGHT);

        graphics = bar.getGraphicsContext2D();
        List<Stop> hues = IntStream.rangeClosed(0, HUE_STOPS)
                .mapToObj(i -> new Stop(i / (double) HUE_STOPS, Color.hsb(i * 360.0 / HUE_STOPS, 1, 1)))
                .toList();
        graphics.setFill(new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, hues));
        graphics.fillRect(0, 0, WIDTH, BAR_HEIGHT);
        knob(graphics, hue / 360 * WIDTH, BAR_HEIGHT / 2);
    }

    private static void knob(GraphicsContext graphics, double x, double y) {
        graphics.setLineWidth(3.5);
        graphics.setStroke(Color.gray(0, 0.5));
        graphics.strokeOval(x - KNOB, y - KNOB, 2 * KNOB, 2 * KNOB);
        graphics.setLineWidth(2);
        graphics.setStroke(Color.WHITE);
        graphics.strokeOval(x - KNOB, y - KNOB, 2 * KNOB, 2 * KNOB);
    }
}
