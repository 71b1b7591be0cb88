package dev.kinora.internal.kinds;

import dev.kinora.draw.Pictures;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.drawing.Figure;
import dev.kinora.internal.drawing.NodeState;
import dev.kinora.internal.drawing.Polygon;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Quad;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The figures that several kinds share. A node that is fully transparent has none, so that no picture is made for it. */
final class Figures {
    private static final Matrix Y_DOWN = Matrix.yDown(1, 1);

    private Figures() {}

    /** A rectangle or ellipse that fills the node's box. {@code part} lies on the unit square, with y up. The engine draws an ellipse from a premultiplied picture, and a rectangle from none. */
    static <P> List<Figure<P>> shape(NodeState node, boolean round, @Nullable Polygon part) {
        Matrix box = node.box();
        return node.shownOpacity() == 0
                ? List.of()
                : List.of(Figure.of(node, box, null, round, part == null ? null : part.mapped(box), round));
    }

    /** A named picture, stretched or sliced to fill the node's box. */
    static <P> List<Figure<P>> picture(NodeState node, String image, Pictures<P> pictures, @Nullable Polygon part) {
        if (node.shownOpacity() == 0) {
            return List.of();
        }
        P picture;
        if (node.spec().has(NodeFields.SLICE)) {
            Quad slice = node.get(NodeFields.SLICE);
            picture =
                    pictures.sliced(image, new Vec2(slice.a(), slice.b()), new Vec2(slice.c(), slice.d()), node.size());
            if (picture == null) {
                return slices(node, image, pictures, slice);
            }
        } else {
            picture = pictures.picture(image);
        }
        Matrix matrix = node.box().times(flips(node)).times(pictures.placement(picture));
        // As in the engine, progress runs over the trimmed picture, not over its box.
        return List.of(Figure.of(
                node,
                matrix,
                picture,
                false,
                part == null ? null : part.mapped(matrix.times(Y_DOWN)),
                pictures.isPremultiplied(image)));
    }

    private static <P> List<Figure<P>> slices(NodeState node, String image, Pictures<P> pictures, Quad slice) {
        P picture = pictures.picture(image);
        Matrix box = node.box().times(flips(node));
        return SliceParts.of(slice, pictures.sizeOf(picture), node.size()).stream()
                .map(part -> Figure.of(
                        node,
                        box.times(part.box()).times(pictures.placement(picture)),
                        picture,
                        false,
                        part.area().mapped(box),
                        pictures.isPremultiplied(image)))
                .toList();
    }

    /** Mirrors the unit square as the node is flipped. */
    static Matrix flips(NodeState node) {
        int x = node.get(NodeFields.FLIP_X) ? 1 : 0;
        int y = node.get(NodeFields.FLIP_Y) ? 1 : 0;
        return new Matrix(1 - 2 * x, 0, 0, 1 - 2 * y, x, y);
    }
}
