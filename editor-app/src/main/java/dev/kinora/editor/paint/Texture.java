package dev.kinora.editor.paint;

import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.assets.image.Tints;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** A picture as a graphics card holds it, which also knows where it is clear and where it is opaque. */
final class Texture {
    /** Places in a texture are in fixed point, with this many bits after the point. */
    private static final int FRACTION = 16;

    static final Texture WHITE = new Texture(new Pixels(1, 1, new int[] {0xffffffff}), false);

    /** The side of the blocks of texels that are known to be all clear or all opaque. */
    private static final int BLOCK = 8;

    // A texture lives as long as its pixels, which the assets limit. A limit here would make each painter hold copies.
    private static final Map<Pixels, Texture> PREMULTIPLIED = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Map<Pixels, Texture> STRAIGHT = Collections.synchronizedMap(new WeakHashMap<>());

    private final int width;
    private final int height;

    /** With a border that repeats the edge, so that each place in the picture has four texels round it. */
    private final int[] texels;

    private final int stride;

    // For each corner of the blocks: how many blocks above and to the left of it are not all clear, or not all opaque.
    private final int[][] seen;
    private final int[][] seeThrough;

    /** The engine filters a picture as it holds it, so the clear pixels of a premultiplied one lend no colour. */
    static Texture of(Pixels pixels, boolean premultiplied) {
        return (premultiplied ? PREMULTIPLIED : STRAIGHT)
                .computeIfAbsent(pixels, key -> new Texture(key, premultiplied));
    }

    private Texture(Pixels pixels, boolean premultiplied) {
        width = pixels.width();
        height = pixels.height();
        stride = width + 2;
        texels = pixels.bordered().argb();
        if (premultiplied) {
            premultiply(texels);
        }
        seen = new int[(height - 1) / BLOCK + 2][(width - 1) / BLOCK + 2];
        seeThrough = new int[seen.length][seen[0].length];
        for (int row = 0; row < seen.length - 1; row++) {
            for (int column = 0; column < seen[0].length - 1; column++) {
                countBlock(column, row);
            }
        }
    }

    private static void premultiply(int[] argb) {
        for (int at = 0; at < argb.length; at++) {
            if (argb[at] >>> 24 != 0xff) {
                argb[at] = argb[at] >>> 24 == 0 ? 0 : Tints.dim(argb[at], 0xff);
            }
        }
    }

    private void countBlock(int column, int row) {
        int inAny = 0;
        int inAll = -1;
        int right = Math.min(width, (column + 1) * BLOCK);
        for (int y = row * BLOCK; y < Math.min(height, (row + 1) * BLOCK); y++) {
            for (int x = column * BLOCK; x < right; x++) {
                inAny |= texels[(y + 1) * stride + x + 1];
                inAll &= texels[(y + 1) * stride + x + 1];
            }
        }
        count(seen, column, row, inAny != 0);
        count(seeThrough, column, row, inAll >>> 24 != 0xff);
    }

    private static void count(int[][] sums, int column, int row, boolean counts) {
        sums[row + 1][column + 1] =
                sums[row][column + 1] + sums[row + 1][column] - sums[row][column] + (counts ? 1 : 0);
    }

    /** How the samples in a part of the unit square cover. */
    Cover coverOf(double left, double top, double right, double bottom) {
        PixelBox blocks = new PixelBox(
                blockAt(left * width - 1, width),
                blockAt(top * height - 1, height),
                blockAt(right * width + 1, width) + 1,
                blockAt(bottom * height + 1, height) + 1);
        if (countIn(seen, blocks) == 0) {
            return Cover.NONE;
        }
        return countIn(seeThrough, blocks) == 0 ? Cover.HIDING : Cover.PARTLY;
    }

    private static int blockAt(double place, int length) {
        return Math.max(0, Math.min((int) place, length - 1)) / BLOCK;
    }

    private static int countIn(int[][] sums, PixelBox blocks) {
        int[] above = sums[blocks.top()];
        int[] below = sums[blocks.bottom()];
        return below[blocks.right()] - below[blocks.left()] - above[blocks.right()] + above[blocks.left()];
    }

    /** Gives the next {@code length} fragments their places, along a line in the unit square. */
    void place(Fragments fragments, int length, double u, double v, double stepU, double stepV) {
        int x = fixed(u, width);
        int y = fixed(v, height);
        int stepX = stepWithin(x, stepU, length - 1, width);
        int stepY = stepWithin(y, stepV, length - 1, height);
        int end = fragments.count + length;
        for (int i = fragments.count; i < end; i++, x += stepX, y += stepY) {
            fragments.across[i] = x;
            fragments.down[i] = y;
        }
    }

    /** Gives each fragment the bilinear sample at its place. The loops are kept apart as in {@link PixelArrays}. */
    void sample(Fragments fragments) {
        int count = fragments.count;
        int[] colors = fragments.colors;
        split(fragments.across, fragments.down, colors, count);
        for (int i = 0; i < count; i++) {
            int at = colors[i];
            colors[i] = texels[at];
            fragments.right[i] = texels[at + 1];
            fragments.below[i] = texels[at + stride];
            fragments.belowRight[i] = texels[at + stride + 1];
        }
        PixelArrays.mix(colors, fragments.right, fragments.across, count);
        PixelArrays.mix(fragments.below, fragments.belowRight, fragments.across, count);
        PixelArrays.mix(colors, fragments.below, fragments.down, count);
    }

    /** Finds the texel above and to the left of each place, and leaves how far the place lies past it, of 256. */
    private void split(int[] across, int[] down, int[] indices, int count) {
        for (int i = 0; i < count; i++) {
            int x = across[i];
            int y = down[i];
            indices[i] = (y >> FRACTION) * stride + (x >> FRACTION);
            across[i] = x >> (FRACTION - 8) & 0xff;
            down[i] = y >> (FRACTION - 8) & 0xff;
        }
    }

    /** A place from the centre of the border's first texel. Half a step of 256 is added, so that shares are rounded. */
    private static int fixed(double part, int length) {
        int place = (int) ((part * length + 0.5 + 0.5 / 256) * (1 << FRACTION));
        return (int) clamped(place, length);
    }

    /** A step in fixed point, shortened if the last place would lie outside. Then none does. */
    private static int stepWithin(int first, double part, int steps, int length) {
        int step = (int) (part * (length << FRACTION));
        long last = first + (long) step * steps;
        long allowed = clamped(last, length);
        return last == allowed ? step : (int) (allowed - first) / steps;
    }

    private static long clamped(long place, int length) {
        return Math.max(0, Math.min(place, ((length + 1L) << FRACTION) - 1));
    }
}
