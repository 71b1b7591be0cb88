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

    private record Tint(Image picture, Color color, boolean light) {}

    private final GraphicsContext graphics;
    private final Map<Tint, Image> copies = new HashMap<>();

    Painter(GraphicsContext graphics) {
        this.graphics = graphics;
    }

    @Override
    public void draw(DrawItem<Image> item) {
        Blend blend = item.blend();
        boolean light = blend.isAdditive();
        // Where the blend leaves a colour as it is, the colour has its alpha in it already.
        boolean weighted = !blend.premultiplied() && blend.source() == BlendFactor.ONE;
        double brightness = light == weighted ? 1 : light ? item.alpha() : 1 / Math.max(item.alpha(), 0.001);
        Color color = colorOf(item.color()).deriveColor(0, 1, brightness, 1);
        if (light) {
            // JavaFX would apply the alpha of the last thing drawn to this blend too.
            graphics.setFill(Color.TRANSPARENT);
            graphics.fillRect(0, 0, 1, 1);
        }
        graphics.save();
        transform(item.matrix());
        graphics.setGlobalAlpha(light ? 1 : item.alpha());
        graphics.setGlobalBlendMode(light ? BlendMode.ADD : BlendMode.SRC_OVER);
        graphics.setFill(color);
        if (item.picture() != null) {
            Image image = tinted(item.picture(), color, light);
            // Without a graphics card JavaFX draws a stray line along an image's edges, which shows in heaps of
            // particles.
            int rim = !blend.premultiplied() && Math.min(image.getWidth(), image.getHeight()) > 2 ? 1 : 0;
            graphics.drawImage(image, rim, rim, image.getWidth() - 2 * rim, image.getHeight() - 2 * rim, 0, 0, 1, 1);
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

    private Image tinted(Image picture, Color color, boolean light) {
        Color near = Color.color(level(color.getRed()), level(color.getGreen()), level(color.getBlue()));
        if (near.equals(Color.WHITE) && !light) {
            return picture;
        }
        if (copies.size() > MOST_COPIES) {
            copies.clear();
        }
        return copies.computeIfAbsent(new Tint(picture, near, light), tint -> multiplied(picture, near, light));
    }

    private static double level(double channel) {
        return Math.rint(channel * (LEVELS - 1)) / (LEVELS - 1);
    }

    /** JavaFX adds rightly only what is opaque, so light is laid on black. */
    private static Image multiplied(Image picture, Color by, boolean light) {
        WritableImage copy = new WritableImage((int) picture.getWidth(), (int) picture.getHeight());
        for (int y = 0; y < copy.getHeight(); y++) {
            for (int x = 0; x < copy.getWidth(); x++) {
                Color own = picture.getPixelReader().getColor(x, y);
                Color tinted = Color.color(
                        own.getRed() * by.getRed(),
                        own.getGreen() * by.getGreen(),
                        own.getBlue() * by.getBlue(),
                        light ? 1 : own.getOpacity());
                copy.getPixelWriter()
                        .setColor(x, y, light ? Color.BLACK.interpolate(tinted, own.getOpacity()) : tinted);
            }
        }
        return copy;
    }

    private void transform(Matrix matrix) {
        graphics.setTransform(matrix.a(), matrix.b(), matrix.c(), matrix.d(), matrix.tx(), matrix.ty());
    }
}
