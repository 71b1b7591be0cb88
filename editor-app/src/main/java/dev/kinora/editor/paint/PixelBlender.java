package dev.kinora.editor.paint;

import dev.kinora.draw.Blend;
import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.engine.Matrix;
import java.awt.Rectangle;
import java.awt.Shape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Draws one item pixel by pixel, as a graphics card does, for the blends that Java2D lacks. A pixel counts if its centre
 * lies in the item's square, even where the picture is clear, since some factors change what lies beneath there too.
 */
final class PixelBlender {
    private static final int ALPHA = 3;

    private final DrawItem<Picture> item;
    private final Blend blend;

    /** Blue, green, red and alpha at the present pixel, from 0 to 1 and not premultiplied. */
    private final float[] color = new float[4];

    PixelBlender(DrawItem<Picture> item) {
        this.item = item;
        this.blend = item.blend();
    }

    /** {@code pixels} are premultiplied, in rows of {@code width}. */
    void drawOn(int[] pixels, int width, Rectangle area, @Nullable Shape clip) {
        Matrix matrix = item.matrix();
        double determinant = matrix.determinant();
        for (int row = area.y; row < area.y + area.height; row++) {
            for (int column = area.x; column < area.x + area.width; column++) {
                double x = column + 0.5 - matrix.tx();
                double y = row + 0.5 - matrix.ty();
                double u = (matrix.d() * x - matrix.c() * y) / determinant;
                double v = (matrix.a() * y - matrix.b() * x) / determinant;
                if (u >= 0 && u < 1 && v >= 0 && v < 1 && (clip == null || clip.contains(column + 0.5, row + 0.5))) {
                    sample(u, v);
                    pixels[row * width + column] = over(pixels[row * width + column]);
                }
            }
        }
    }

    private void sample(double u, double v) {
        Arrays.fill(color, 0);
        Picture picture = item.picture();
        if (picture == null) {
            boolean inside = !item.round() || (u - 0.5) * (u - 0.5) + (v - 0.5) * (v - 0.5) <= 0.25;
            add(inside ? 0xff000000 | item.color().packed() : 0, 1);
        } else {
            Pixels pixels = picture.pixels();
            double x = u * pixels.width() - 0.5;
            double y = v * pixels.height() - 0.5;
            for (int corner = 0; corner < 4; corner++) {
                int column = (int) Math.floor(x) + corner % 2;
                int row = (int) Math.floor(y) + corner / 2;
                add(pixels.at(within(column, pixels.width()), within(row, pixels.height())), (float)
                        ((1 - Math.abs(x - column)) * (1 - Math.abs(y - row))));
            }
        }
        if (blend.premultiplied() && color[ALPHA] > 0) {
            for (int channel = 0; channel < ALPHA; channel++) {
                color[channel] /= color[ALPHA];
            }
        }
        color[ALPHA] *= (float) item.alpha();
    }

    private static int within(int index, int count) {
        return Math.max(0, Math.min(index, count - 1));
    }

    /** The engine filters a picture as it holds it, so the clear pixels of a premultiplied one lend no colour. */
    private void add(int argb, float share) {
        float alpha = channel(argb, ALPHA);
        for (int channel = 0; channel < ALPHA; channel++) {
            color[channel] += channel(argb, channel) * share * (blend.premultiplied() ? alpha : 1);
        }
        color[ALPHA] += alpha * share;
    }

    /** A game's window is opaque whatever the factors do to alpha, so the result is never clearer than what lay there. */
    private int over(int beneath) {
        float alphaBeneath = channel(beneath, ALPHA);
        float alpha = alphaBeneath + color[ALPHA] * (1 - alphaBeneath);
        int result = 0;
        for (int channel = 0; channel < ALPHA; channel++) {
            float mixed = blend.mix(color[channel], color[ALPHA], channel(beneath, channel), alphaBeneath);
            result |= Math.round(mixed * 255) << (Byte.SIZE * channel);
            alpha = Math.max(alpha, mixed);
        }
        return result | Math.min(255, Math.round(alpha * 255)) << (Byte.SIZE * ALPHA);
    }

    private static float channel(int argb, int channel) {
        return (argb >>> (Byte.SIZE * channel) & 0xff) / 255f;
    }
}
