package dev.kinora.internal.kinds;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.drawing.Polygon;
import dev.kinora.internal.spec.Quad;
import java.util.ArrayList;
import java.util.List;

/** A nine-slice sprite for a surface that knows nothing of slices: each part is the whole picture, scaled and clipped. */
final class SliceParts {
    /**
     * Both lie on the unit square of the node's box, with y up.
     *
     * @param box where the picture's own box goes
     */
    record Part(Matrix box, Polygon area) {}

    /** Along one direction, from the left or the top: the edges of a part, and of the picture that shows it there. */
    private record Band(float low, float high, float pictureStart, float pictureLength) {}

    private SliceParts() {}

    static List<Part> of(Quad slice, Vec2 own, Vec2 wanted) {
        Quad middle = slice.equals(Quad.ZERO) ? new Quad(own.x() / 3, own.y() / 3, own.x() / 3, own.y() / 3) : slice;
        List<Part> parts = new ArrayList<>();
        for (Band row : bands(middle.b(), middle.d(), own.y(), wanted.y())) {
            for (Band column : bands(middle.a(), middle.c(), own.x(), wanted.x())) {
                float bottom = 1 - row.pictureStart - row.pictureLength;
                parts.add(new Part(
                        new Matrix(column.pictureLength, 0, 0, row.pictureLength, column.pictureStart, bottom),
                        Polygon.rectangle(column.low, 1 - row.high, column.high, 1 - row.low)));
            }
        }
        return parts;
    }

    private static List<Band> bands(float start, float middle, float length, float wanted) {
        float first = Math.max(0, Math.min(start, length));
        float last = Math.max(first, Math.min(start + middle, length));
        // Borders that do not fit shrink alike.
        float shrink = Math.min(1, wanted / (first + length - last));
        float[] from = {0, first, last, length};
        float[] to = {0, first * shrink / wanted, 1 - (length - last) * shrink / wanted, 1};
        List<Band> bands = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            if (to[i + 1] > to[i]) {
                // A middle of no width stretches the one line of pixels that lies there.
                float scale = (to[i + 1] - to[i]) / (from[i + 1] > from[i] ? from[i + 1] - from[i] : 1);
                bands.add(new Band(to[i], to[i + 1], to[i] - from[i] * scale, length * scale));
            }
        }
        return bands;
    }
}
