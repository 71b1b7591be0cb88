package dev.kinora.editor.paint;

import dev.kinora.draw.Blend;
import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws one item as a graphics card does, for particles and for the blends that Java2D lacks: a pixel counts if its centre
 * lies in the item's square and in the clip. This finds the runs of such pixels, and a {@link PixelBlender} fills them.
 */
final class Rasteriser {
    private static final double FIXED_ONE = 1L << PixelBlender.FRACTION;

    private final int[] pixels;
    private final int width;
    private final int height;

    /** The columns at which the present row enters and leaves the clip, from the left. */
    private int[] crossings = new int[2];

    /** The blend of the present run of items, such as one emitter's particles. The window is opaque where a run starts. */
    private @Nullable Blend blend;

    private byte @Nullable [] alphaLost;

    /** {@code pixels} are premultiplied, in rows of {@code width}. */
    Rasteriser(int[] pixels, int width) {
        this.pixels = pixels;
        this.width = width;
        this.height = pixels.length / width;
    }

    void endRun() {
        blend = null;
    }

    /** {@code clip} is empty for none. */
    void draw(DrawItem<Picture> item, List<Vec2> clip) {
        if (!item.blend().equals(blend)) {
            blend = item.blend();
            alphaLost = PixelBlender.needsWindowAlpha(blend) ? new byte[pixels.length] : null;
        }
        Matrix matrix = item.matrix();
        double determinant = matrix.determinant();
        double stepU = matrix.d() / determinant;
        double stepV = -matrix.b() / determinant;
        double downU = -matrix.c() / determinant;
        double downV = matrix.a() / determinant;
        double lengthU = 1 / stepU;
        double lengthV = 1 / stepV;
        PixelBlender blender = new PixelBlender(item, alphaLost);
        long stepX = (long) (stepU * blender.width * FIXED_ONE);
        long stepY = (long) (stepV * blender.height * FIXED_ONE);
        boolean round = item.round() && item.picture() == null;
        int top = firstFrom(matrix.ty() + Math.min(0, matrix.b()) + Math.min(0, matrix.d()), height);
        int bottom = firstFrom(matrix.ty() + Math.max(0, matrix.b()) + Math.max(0, matrix.d()), height);
        for (int row = top; row < bottom; row++) {
            // Where the row's left end lies in the unit square.
            double y = row + 0.5 - matrix.ty();
            double u = -matrix.tx() * stepU + y * downU;
            double v = -matrix.tx() * stepV + y * downV;
            int left = Math.max(firstFrom(entry(u, lengthU), width), firstFrom(entry(v, lengthV), width));
            int right = Math.min(firstFrom(-entry(u, -lengthU), width), firstFrom(-entry(v, -lengthV), width));
            int count = findCrossings(clip, row + 0.5);
            for (int crossing = 0; crossing < count; crossing += 2) {
                int from = Math.max(left, crossings[crossing]);
                int to = Math.min(right, crossings[crossing + 1]);
                if (round) {
                    drawEllipse(blender, row, from, to, u, v, stepU, stepV);
                } else if (from < to) {
                    blender.drawRun(
                            pixels,
                            row * width + from,
                            row * width + to,
                            (long) (((u + (from + 0.5) * stepU) * blender.width - 0.5) * FIXED_ONE),
                            (long) (((v + (from + 0.5) * stepV) * blender.height - 0.5) * FIXED_ONE),
                            stepX,
                            stepY);
                }
            }
        }
    }

    private void drawEllipse(
            PixelBlender blender, int row, int from, int to, double u, double v, double stepU, double stepV) {
        for (int column = from; column < to; column++) {
            int at = row * width + column;
            double outU = u + (column + 0.5) * stepU - 0.5;
            double outV = v + (column + 0.5) * stepV - 0.5;
            if (outU * outU + outV * outV <= 0.25) {
                blender.drawRun(pixels, at, at + 1, 0, 0, 0, 0);
            } else {
                blender.drawClearRun(pixels, at, at + 1);
            }
        }
    }

    /** The x from which {@code start + x / length} lies between 0 and 1. */
    private static double entry(double start, double length) {
        if (Double.isInfinite(length)) {
            return start >= 0 && start <= 1 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return (length > 0 ? -start : 1 - start) * length;
    }

    /** The first of {@code count} pixels whose centre is not before a place, or {@code count}. */
    private static int firstFrom(double place, int count) {
        return Math.max(0, Math.min((int) Math.ceil(place - 0.5), count));
    }

    private int findCrossings(List<Vec2> clip, double y) {
        if (clip.isEmpty()) {
            crossings[0] = 0;
            crossings[1] = width;
            return 2;
        }
        if (crossings.length < clip.size()) {
            crossings = new int[clip.size()];
        }
        int count = 0;
        Vec2 from = clip.get(clip.size() - 1);
        for (Vec2 to : clip) {
            if ((from.y() <= y) != (to.y() <= y)) {
                crossings[count++] =
                        firstFrom(from.x() + (y - from.y()) * (to.x() - from.x()) / (to.y() - from.y()), width);
            }
            from = to;
        }
        Arrays.sort(crossings, 0, count);
        return count;
    }
}
