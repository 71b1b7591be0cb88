package dev.kinora.editor.ui.stage.painting;

import dev.kinora.draw.Blend;
import dev.kinora.draw.BlendFactor;
import dev.kinora.draw.DrawItem;
import dev.kinora.draw.Surface;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.ui.kit.Drawing;
import dev.kinora.editor.ui.kit.PixelImages;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.util.List;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.effect.BlendMode;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.ImagePattern;

/**
 * Draws on a JavaFX canvas. It leaves the context's transform, alpha and blend mode changed.
 *
 * @param assets tints the pictures, which a canvas cannot
 * @param scale the canvas's units to a unit of the items
 */
public record CanvasSurface(GraphicsContext graphics, Assets assets, PixelImages images, double scale)
        implements Surface<Picture> {
    /** Whether JavaFX draws without a graphics card. */
    private static final boolean SOFTWARE = !Platform.isSupported(ConditionalFeature.SCENE3D);

    /** The alpha up to which an edge does not show. */
    private static final int FAINT = 16;

    /** Whether a canvas can draw a blend. Besides the plain two, it has those that only apply alpha a second time. */
    static boolean canDraw(Blend blend) {
        return blend.premultiplied()
                && (blend.source() == BlendFactor.ONE || blend.source() == BlendFactor.SRC_ALPHA)
                && (blend.isAdditive() || blend.destination() == BlendFactor.ONE_MINUS_SRC_ALPHA);
    }

    @Override
    public void draw(DrawItem<Picture> item) {
        boolean additive = item.blend().isAdditive();
        boolean dimmed = item.blend().source() == BlendFactor.SRC_ALPHA;
        prepare(item.matrix(), item.alpha(), additive);
        Picture picture = item.picture();
        if (picture != null) {
            Pixels tinted = (item.color().equals(Rgb.WHITE) ? picture : assets.tinted(picture, item.color())).pixels();
            Pixels pixels = dimmed ? images.dimmed(tinted, item.alpha()) : tinted;
            drawPixels(item.matrix(), pixels, item.alpha(), additive);
            return;
        }
        Color color = Color.BLACK.interpolate(Drawing.colorOf(item.color()), dimmed ? item.alpha() : 1);
        graphics.setFill(additive ? Color.BLACK.interpolate(color, item.alpha()) : color);
        if (item.round()) {
            graphics.fillOval(0, 0, 1, 1);
        } else {
            graphics.fillRect(0, 0, 1, 1);
        }
    }

    private void drawPixels(Matrix matrix, Pixels pixels, double alpha, boolean additive) {
        // Without a graphics card, JavaFX draws a stray line along an image's own left and top edges.
        Image image = additive ? images.borderedLight(pixels, alpha) : images.bordered(pixels);
        if (SOFTWARE && (matrix.b() != 0 || matrix.c() != 0) && alpha == 1 && pixels.edgeOpacity() > FAINT) {
            // It also draws a slanted image half a pixel too large all round. A pattern fills the shape exactly, but is
            // slower, and comes out wrong when translucent.
            double across = 1.0 / pixels.width();
            double down = 1.0 / pixels.height();
            graphics.setFill(new ImagePattern(image, -across, -down, 1 + 2 * across, 1 + 2 * down, false));
            graphics.fillRect(0, 0, 1, 1);
        } else {
            graphics.drawImage(image, 1, 1, pixels.width(), pixels.height(), 0, 0, 1, 1);
        }
    }

    @Override
    public void clip(List<Vec2> polygon) {
        flushAlpha();
        graphics.save();
        prepare(Matrix.IDENTITY, 1, false);
        graphics.beginPath();
        graphics.moveTo(polygon.get(0).x(), polygon.get(0).y());
        polygon.forEach(corner -> graphics.lineTo(corner.x(), corner.y()));
        graphics.closePath();
        graphics.clip();
    }

    @Override
    public void unclip() {
        flushAlpha();
        graphics.restore();
    }

    /**
     * JavaFX adds at full strength, stops at white and only then applies alpha, which is dimmer than the engine. So what
     * is added is opaque, with its alpha already in its colour.
     */
    private void prepare(Matrix matrix, double alpha, boolean additive) {
        if (additive) {
            flushAlpha();
        }
        Matrix scaled = Matrix.scaling(scale, scale).times(matrix);
        graphics.setTransform(scaled.a(), scaled.b(), scaled.c(), scaled.d(), scaled.tx(), scaled.ty());
        graphics.setGlobalAlpha(additive ? 1 : alpha);
        graphics.setGlobalBlendMode(additive ? BlendMode.ADD : BlendMode.SRC_OVER);
    }

    /** JavaFX applies the alpha of the last thing drawn to the next clip or blend as well, so a clear pixel comes between. */
    private void flushAlpha() {
        if (graphics.getGlobalAlpha() < 1) {
            prepare(Matrix.IDENTITY, 1, false);
            graphics.setFill(Color.TRANSPARENT);
            graphics.fillRect(0, 0, 1, 1);
        }
    }
}
