package dev.kinora.editor.paint;

import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.util.List;

/**
 * What {@link ScenePainter} draws on. Each shape fills the unit square, from (0, 0) to (1, 1), and its matrix takes that
 * square to the surface's own coordinates. Matrices are finite and can be inverted.
 */
public interface Surface {
    void fillRect(Matrix matrix, Rgb color, double alpha, boolean additive);

    void fillEllipse(Matrix matrix, Rgb color, double alpha, boolean additive);

    /** Draws pixels, already tinted, with bilinear sampling. Their first row lies along y = 0 of the unit square. */
    void drawPixels(Matrix matrix, Pixels pixels, double alpha, boolean additive);

    /** Confines drawing to a polygon, in the surface's own coordinates, until {@link #unclip}. Clips never nest. */
    void clip(List<Vec2> polygon);

    void unclip();

    /** Device pixels to a unit of the surface's coordinates: 2 on a typical HiDPI screen. It keeps labels sharp. */
    default double pixelScale() {
        return 1;
    }
}
