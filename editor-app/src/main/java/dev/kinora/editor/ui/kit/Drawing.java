package dev.kinora.editor.ui.kit;

import dev.kinora.engine.Rgb;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;

/** What the timeline and the value graph draw with, and the conversions of colours. */
public interface Drawing {
    GraphicsContext graphics();

    static Color faded(Color color, double opacity) {
        return color.deriveColor(0, 1, 1, opacity);
    }

    static Color colorOf(Rgb color) {
        return Color.rgb(color.red(), color.green(), color.blue());
    }

    static Rgb rgbOf(Color color) {
        return new Rgb(channel(color.getRed()), channel(color.getGreen()), channel(color.getBlue()));
    }

    private static int channel(double fraction) {
        return (int) Math.round(fraction * 255);
    }

    default void disc(double x, double y, double radius, Color color) {
        graphics().setFill(color);
        graphics().fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** Fills the current path. */
    default void fillPath(Color color) {
        graphics().setFill(color);
        graphics().fill();
    }

    /** Strokes the current path, with round joins. */
    default void strokePath(double width, Color color) {
        graphics().setLineJoin(StrokeLineJoin.ROUND);
        graphics().setLineWidth(width);
        graphics().setStroke(color);
        graphics().stroke();
    }
}
