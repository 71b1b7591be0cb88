package dev.kinora.editor.assets.image;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;

/**
 * Pixels and their place in a box. A trimmed atlas frame covers less than its box; a label's glyphs may reach beyond.
 *
 * @param size the box, which is the own size of a node that shows this picture
 * @param margin how far the pixels start from the box's left and top edges
 * @param density pixels to a unit of the box
 */
public record Picture(Pixels pixels, Vec2 size, Vec2 margin, float density) {
    /** A picture that fills its box, a pixel to a unit. */
    public static Picture of(Pixels pixels) {
        return new Picture(pixels, new Vec2(pixels.width(), pixels.height()), Vec2.ZERO, 1);
    }

    /** Takes the pixels' unit square, with y down, to the box's, with y up. */
    public Matrix placement() {
        double width = size.x();
        double height = size.y();
        return new Matrix(
                pixels.width() / (density * width),
                0,
                0,
                -pixels.height() / (density * height),
                margin.x() / width,
                1 - margin.y() / height);
    }
}
