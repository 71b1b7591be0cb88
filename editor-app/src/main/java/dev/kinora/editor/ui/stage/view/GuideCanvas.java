package dev.kinora.editor.ui.stage.view;

import dev.kinora.editor.edit.stage.Axis;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;

/** Draws guides in the panel's coordinates. A dark rim keeps each readable over any art, in either theme. */
public record GuideCanvas(GraphicsContext graphics) {
    public static final Color SELECTED = Color.web("#3d9bff");
    public static final Color ACTIVE = Color.web("#ffd54a");
    static final Color RIM = Color.web("#0b0d12", 0.45);

    private static final Color X = Color.web("#ff5d6c");
    private static final Color Y = Color.web("#6fdc5a");

    /** A dashed line costs by its length, seen or not, so one that reaches further than this is drawn solid. */
    private static final double LONGEST_DASHED = 20_000;

    public static Color colorOf(Axis axis) {
        return switch (axis) {
            case X -> X;
            case Y -> Y;
            case BOTH -> SELECTED;
        };
    }

    public static Color faded(Color color, double opacity) {
        return color.deriveColor(0, 1, 1, opacity);
    }

    /** The middle of the pixel that holds a point, where a thin upright line is sharp. */
    public static Vec2 sharp(Vec2 point) {
        return new Vec2((float) Math.floor(point.x()) + 0.5f, (float) Math.floor(point.y()) + 0.5f);
    }

    public void line(List<Vec2> points, double width, Color color) {
        trace(points);
        strokeWithRim(width, color);
    }

    /** A line with no rim, for a colour that shows on light and dark alike. */
    public void plainLine(List<Vec2> points, double width, Color color) {
        trace(points);
        stroke(width, color);
    }

    public void hairline(List<Vec2> points, Color color) {
        plainLine(points.stream().map(GuideCanvas::sharp).toList(), 1, color);
    }

    public void dashes(List<Vec2> points, Color color) {
        trace(points.stream().map(GuideCanvas::sharp).toList());
        stroke(1, RIM);
        graphics.save();
        if (points.stream().allMatch(point -> PlaneGeometry.length(point) < LONGEST_DASHED)) {
            graphics.setLineDashes(5, 4);
        }
        graphics.setLineCap(StrokeLineCap.BUTT);
        stroke(1, color);
        graphics.restore();
    }

    public void outline(List<Vec2> corners, Color color) {
        trace(closed(corners).stream().map(GuideCanvas::sharp).toList());
        stroke(3, faded(RIM, 0.25));
        stroke(1, color);
    }

    public static List<Vec2> closed(List<Vec2> corners) {
        return Stream.concat(corners.stream(), Stream.of(corners.get(0))).toList();
    }

    public void wash(List<Vec2> corners, Color color) {
        trace(corners);
        graphics.setFill(color);
        graphics.fill();
    }

    /** A filled polygon with a rim. */
    public void shape(List<Vec2> corners, Color color) {
        trace(closed(corners));
        stroke(2, RIM);
        graphics.setFill(color);
        graphics.fill();
    }

    public void disc(Vec2 centre, double radius, Color color) {
        graphics.setFill(color);
        graphics.fillOval(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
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

    /** A square whose side is {@code 2 * reach + 1} pixels. */
    public void squareKnob(Vec2 centre, int reach, Color border, Color fill) {
        square(centre, reach + 1, RIM);
        square(centre, reach, border);
        square(centre, reach - 1, fill);
    }

    private void square(Vec2 centre, int reach, Color color) {
        graphics.setFill(color);
        graphics.fillRect(Math.floor(centre.x()) - reach, Math.floor(centre.y()) - reach, 2 * reach + 1, 2 * reach + 1);
    }

    public void cross(Vec2 centre, float reach, Color color) {
        Vec2 at = sharp(centre);
        graphics.beginPath();
        graphics.moveTo(at.x() - reach, at.y());
        graphics.lineTo(at.x() + reach, at.y());
        graphics.moveTo(at.x(), at.y() - reach);
        graphics.lineTo(at.x(), at.y() + reach);
        strokeWithRim(1, color);
    }

    /** A point that is not a number, as some curves give, breaks the line. */
    private void trace(List<Vec2> points) {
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
        stroke(width + 1.5, faded(RIM, color.getOpacity()));
        stroke(width, color);
    }

    private void stroke(double width, Color color) {
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setLineWidth(width);
        graphics.setStroke(color);
        graphics.stroke();
    }
}
