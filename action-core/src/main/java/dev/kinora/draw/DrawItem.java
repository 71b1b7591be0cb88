package dev.kinora.draw;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One picture, rectangle or ellipse of a draw list. It fills the unit square, from (0, 0) to (1, 1).
 *
 * @param <P> the game's type of picture
 * @param matrix takes the unit square to the surface's coordinates; it is finite and can be inverted
 * @param picture null for a plain shape; its top row lies along y = 0 of the unit square
 * @param round whether a plain shape is an ellipse
 * @param color the colour of a shape, or what a picture is multiplied by
 * @param alpha from 0 to 1
 * @param blend how it combines with what lies beneath
 * @param clip the corners, in the surface's coordinates, of the area that it is confined to; empty for none
 */
public record DrawItem<P>(
        Matrix matrix, @Nullable P picture, boolean round, Rgb color, double alpha, Blend blend, List<Vec2> clip) {
    /** Returns an opaque rectangle, such as a background. */
    public static <P> DrawItem<P> rectangle(Matrix matrix, Rgb color) {
        return new DrawItem<>(matrix, null, false, color, 1, Blend.NORMAL, List.of());
    }
}
