package dev.kinora.editor.ui.stage.view;

import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.engine.Vec2;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;

/**
 * One stroke or fill of the guides, in the panel's coordinates. Equal marks look the same.
 *
 * @param points a line's or a polygon's, where one that is not finite leaves a gap; or two opposite corners of a box
 * @param width of a line or a ring
 */
public record GuideMark(Kind kind, List<Vec2> points, double width, Color color) {
    public enum Kind {
        LINE,
        DASHES,
        POLYGON,
        BOX,
        DISC,
        RING
    }

    public void draw(GraphicsContext graphics) {
        graphics.setFill(color);
        graphics.setStroke(color);
        graphics.setLineWidth(width);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        switch (kind) {
            case LINE -> trace(graphics).stroke();
            case DASHES -> {
                graphics.save();
                graphics.setLineDashes(5, 4);
                graphics.setLineCap(StrokeLineCap.BUTT);
                trace(graphics).stroke();
                graphics.restore();
            }
            case POLYGON -> trace(graphics).fill();
            case BOX -> graphics.fillRect(corner().x(), corner().y(), size().x(), size().y());
            case DISC -> graphics.fillOval(corner().x(), corner().y(), size().x(), size().y());
            case RING -> graphics.strokeOval(corner().x(), corner().y(), size().x(), size().y());
        }
    }

    private Vec2 corner() {
        return points.get(0);
    }

    private Vec2 size() {
        return points.get(1).minus(corner());
    }

    private GraphicsContext trace(GraphicsContext graphics) {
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
        return graphics;
    }
}
