package dev.kinora.internal.drawing;

import dev.kinora.draw.Blend;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.internal.spec.NodeFields;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a node draws. Painting and hit testing both go by it, so a click lands on what is seen.
 *
 * @param matrix takes the unit square of the shape or pixels to the node's own space
 * @param picture null for a plain rectangle or ellipse
 * @param part what a progress node shows, in the node's own space; null for all
 * @param opacity from 0 to 255
 */
public record Figure<P>(
        Matrix matrix,
        @Nullable P picture,
        boolean round,
        @Nullable Polygon part,
        Rgb color,
        int opacity,
        Blend blend) {
    /** A figure in the colour, opacity and blend of its node. {@code premultiplied} is how the engine holds its pixels. */
    public static <P> Figure<P> of(
            NodeState node,
            Matrix matrix,
            @Nullable P picture,
            boolean round,
            @Nullable Polygon part,
            boolean premultiplied) {
        Blend blend = node.get(NodeFields.BLEND).on(premultiplied);
        return new Figure<>(matrix, picture, round, part, node.shownColor(), node.shownOpacity(), blend);
    }
}
