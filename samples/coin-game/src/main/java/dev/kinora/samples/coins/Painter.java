package dev.kinora.samples.coins;

import dev.kinora.draw.DrawItem;
import dev.kinora.draw.Surface;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.effect.BlendMode;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;

/** Draws a scene's items on a canvas, which cannot tint pictures. */
final class Painter implements Surface<Image> {
    private final GraphicsContext graphics;

    Painter(GraphicsContext graphics) {
        this.graphics = graphics;
    }

    @Override
    public void draw(DrawItem<Image> item) {
        graphics.save();
        transform(item.matrix());
        graphics.setGlobalAlpha(item.alpha());
        graphics.setGlobalBlendMode(item.blend().isAdditive() ? BlendMode.ADD : BlendMode.SRC_OVER);
        graphics.setFill(colorOf(item.color()));
        if (item.picture() != null) {
            graphics.drawImage(item.picture(), 0, 0, 1, 1);
        } else if (item.round()) {
            graphics.fillOval(0, 0, 1, 1);
        } else {
            graphics.fillRect(0, 0, 1, 1);
        }
        graphics.restore();
    }

    @Override
    public void clip(List<Vec2> polygon) {
        graphics.save();
        graphics.beginPath();
        graphics.moveTo(polygon.get(0).x(), polygon.get(0).y());
        polygon.forEach(corner -> graphics.lineTo(corner.x(), corner.y()));
        graphics.closePath();
        graphics.clip();
    }

    @Override
    public void unclip() {
        graphics.restore();
    }

    static Color colorOf(Rgb color) {
        return Color.rgb(color.red(), color.green(), color.blue());
    }

    private void transform(Matrix matrix) {
        graphics.setTransform(matrix.a(), matrix.b(), matrix.c(), matrix.d(), matrix.tx(), matrix.ty());
    }
}
