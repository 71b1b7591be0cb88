package dev.kinora.editor.ui.kit.fields;

import dev.kinora.easing.Curve;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;

/** Draws a curve from the engine's own function into a box whose corners are (0, 0) and (1, 1). */
public record CurvePlot(double left, double bottom, double width, double height) {
    public double x(double time) {
        return left + time * width;
    }

    public double y(double progress) {
        return bottom - progress * height;
    }

    public void guides(GraphicsContext graphics, Color color) {
        graphics.setStroke(color);
        graphics.setLineWidth(1);
        for (int progress = 0; progress <= 1; progress++) {
            double y = Math.floor(y(progress)) + 0.5;
            graphics.strokeLine(left, y, left + width, y);
        }
    }

    public void stroke(GraphicsContext graphics, Curve curve, Color color, double lineWidth) {
        int steps = (int) (width * 2);
        graphics.beginPath();
        for (int i = 0; i <= steps; i++) {
            float time = i / (float) steps;
            float progress = curve.apply(time);
            if (Float.isFinite(progress)) {
                graphics.lineTo(x(time), y(Math.max(-4, Math.min(5, progress))));
            }
        }
        graphics.setStroke(color);
        graphics.setLineWidth(lineWidth);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.stroke();
    }
}
