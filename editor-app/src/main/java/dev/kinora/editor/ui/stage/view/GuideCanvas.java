package dev.kinora.editor.ui.stage.view;

import static dev.kinora.editor.ui.kit.Drawing.faded;

import dev.kinora.editor.edit.stage.Axis;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.ui.kit.Drawing;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;

/** Draws guides in the panel's coordinates. A dark rim keeps each readable over any art, in either theme. */
public record GuideCanvas(GraphicsContext graphics) implements Drawing {
    public static final Color SELECTED = Color.web("#3d9bff");
    public static final Color ACTIVE = Color.web("#ffd54a");
    static final Color RIM = Color.web("#0b0d12", 0.45);

    private static final Color X = Color.web("#ff5d6c");
    private static final Color Y = Color.web("#6fdc5a");

    /** Dashes take time to draw even outside the canvas, so a line that reaches further than this is drawn solid. */
    private static final double LONGEST_DASHED = 20_000;

    public static Color colorOf(Axis axis) {
        return switch (axis) {
            case X -> X;
            case Y -> Y;
            case BOTH -> SELECTED;
        };
    }

    /** The centre of the pixel that holds a point. A thin horizontal or vertical line through it is sharp. */
    public static Vec2 pixelCentre(Vec2 point) {
        return new Vec2((float) Math.floor(point.x()) + 0.5f, (float) Math.floor(point.y()) + 0.5f);
    }

    public void line(List<Vec2> points, double width, Color color) {
        beginPath(points);
        strokeWithRim(width, color);
    }

    /** A line with no rim, for a colour that shows on light and dark alike. */
    public void plainLine(List<Vec2> points, double width, Color color) {
        beginPath(points);
        strokePath(width, color);
    }

    public void hairline(List<Vec2> points, Color color) {
        plainLine(points.stream().map(GuideCanvas::pixelCentre).toList(), 1, color);
    }

    public void dashes(List<Vec2> points, Color color) {
        beginPath(points.stream().map(GuideCanvas::pixelCentre).toList());
        strokePath(1, RIM);
        graphics.save();
        if (points.stream().allMatch(point -> PlaneGeometry.length(point) < LONGEST_DASHED)) {
            graphics.setLineDashes(5, 4);
        }
        graphics.setLineCap(StrokeLineCap.BUTT);
        strokePath(1, color);
        graphics.restore();
    }

    public void outline(List<Vec2> corners, Color color) {
        beginPath(closed(corners).stream().map(GuideCanvas::pixelCentre).toList());
        strokePath(3, faded(RIM, 0.25));
        strokePath(1, color);
    }

    public static List<Vec2> closed(List<Vec2> corners) {
        return Stream.concat(corners.stream(), Stream.of(corners.get(0))).toList();
    }

    public void fill(List<Vec2> corners, Color color) {
        beginPath(corners);
        fillPath(color);
    }

    /** A filled polygon with a rim. */
    public void shape(List<Vec2> corners, Color color) {
        beginPath(closed(corners));
        strokePath(2, RIM);
        fillPath(color);
    }

    public void disc(Vec2 centre, double radius, Color color) {
        disc(centre.x(), centre.y(), radius, color);
    }

    public void ring(Vec2 centre, double radius, double width, Color color) {
        graphics.beginPath();
        graphics.arc(centre.x(), centre.y(), radius, radius, 0, 360);
        strokeWithRim(width, color);
    }

    public void roundKnob(Vec2 centre, double radius, Color border, Color fill) {
        disc(centre, radius + 1, RIM);
        disc(centre, radius, border);
        disc(centre, radius - 1.5, fill);
    }

    /** A square whose side is {@code 2 * radius + 1} pixels. */
    public void squareKnob(Vec2 centre, int radius, Color border, Color fill) {
        square(centre, radius + 1, RIM);
        square(centre, radius, border);
        square(centre, radius - 1, fill);
    }

    private void square(Vec2 centre, int radius, Color color) {
        graphics.setFill(color);
        graphics.fillRect(
                Math.floor(centre.x()) - radius, Math.floor(centre.y()) - radius, 2 * radius + 1, 2 * radius + 1);
    }

    public void cross(Vec2 centre, float radius, Color color) {
        Vec2 at = pixelCentre(centre);
        graphics.beginPath();
        graphics.moveTo(at.x() - radius, at.y());
        graphics.lineTo(at.x() + radius, at.y());
        graphics.moveTo(at.x(), at.y() - radius);
        graphics.lineTo(at.x(), at.y() + radius);
        strokeWithRim(1, color);
    }

    /** Begins a path through the points. One that is not finite, as some curves give, leaves a gap. */
    private void beginPath(List<Vec2> points) {
        graphics.beginPath();
        boolean joined = false;
        for (Vec2 point : points) {
            if (joined && PlaneGeometry.isFinite(point)) {
                graphics.lineTo(point.x(), point.y());
            } else if (PlaneGeometry.isFinite(point)) {
                graphics.moveTo(point.x(), point.y());
            }
            joined = PlaneGeometry.isFinite(point);
        }
    }

    private void strokeWithRim(double width, Color color) {
        strokePath(width + 1.5, faded(RIM, color.getOpacity()));
        strokePath(width, color);
    }
}
