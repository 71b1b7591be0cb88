package dev.kinora.samples.coins;

import dev.kinora.draw.Blend;
import dev.kinora.draw.BlendFactor;
import dev.kinora.draw.DrawItem;
import dev.kinora.draw.Surface;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.effect.BlendMode;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** Draws a scene's items on a canvas. That has two blends and cannot tint, so particles come near the engine's only. */
final class Painter implements Surface<Image> {
    /** Every particle has a colour of its own. With 16 levels to a channel, few tinted copies serve them all. */
    private static final int LEVELS = 16;

    private static final int MOST_COPIES = 2048;

    private record Tint(Image picture, Color color) {}

    private final GraphicsContext graphics;
    private final Map<Tint, Image> copies = new HashMap<>();

    Painter(GraphicsContext graphics) {
        this.graphics = graphics;
    }

    @Override
    public void draw(DrawItem<Image> item) {
        graphics.save();
        transform(item.matrix());
        // Where the blend leaves a colour as it is, the colour has its alpha in it already.
        Blend blend = item.blend();
        boolean weighted = !blend.premultiplied() && blend.source() == BlendFactor.ONE;
        double alpha = weighted && blend.isAdditive() ? 1 : item.alpha();
        Color color = colorOf(item.color()).deriveColor(0, 1, weighted && alpha > 0 ? 1 / alpha : 1, 1);
        graphics.setGlobalAlpha(alpha);
        graphics.setGlobalBlendMode(blend.isAdditive() ? BlendMode.ADD : BlendMode.SRC_OVER);
        graphics.setFill(color);
        if (item.picture() != null) {
            graphics.drawImage(tinted(item.picture(), color), 0, 0, 1, 1);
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

    private Image tinted(Image picture, Color color) {
        Color near = Color.color(level(color.getRed()), level(color.getGreen()), level(color.getBlue()));
        if (near.equals(Color.WHITE)) {
            return picture;
        }
        if (copies.size() > MOST_COPIES) {
            copies.clear();
        }
        return copies.computeIfAbsent(new Tint(picture, near), tint -> multiplied(picture, near));
    }

    private static double level(double channel) {
        return Math.rint(channel * (LEVELS - 1)) / (LEVELS - 1);
    }

    private static Image multiplied(Image picture, Color by) {
        WritableImage copy = new WritableImage((int) picture.getWidth(), (int) picture.getHeight());
        for (int y = 0; y < copy.getHeight(); y++) {
            for (int x = 0; x < copy.getWidth(); x++) {
                Color own = picture.getPixelReader().getColor(x, y);
                Color tinted = Color.color(
                        own.getRed() * by.getRed(),
                        own.getGreen() * by.getGreen(),
                        own.getBlue() * by.getBlue(),
                        own.getOpacity());
                copy.getPixelWriter().setColor(x, y, tinted);
            }
        }
        return copy;
    }

    private void transform(Matrix matrix) {
        graphics.setTransform(matrix.a(), matrix.b(), matrix.c(), matrix.d(), matrix.tx(), matrix.ty());
    }
}
