package dev.kinora.editor.paint;

import java.util.Arrays;

/** The pixels that one item draws on one tile. Their runs are laid end to end, so that {@link PixelArrays} has long arrays. */
final class Fragments {
    private static final int MOST = Tile.WIDTH * Tile.HEIGHT;

    final int[] colors = new int[MOST];

    // Room for three of the four texels that a colour is mixed from.
    final int[] right = new int[MOST];
    final int[] below = new int[MOST];
    final int[] belowRight = new int[MOST];

    // Each one's place in the texture.
    final int[] across = new int[MOST];
    final int[] down = new int[MOST];

    /** What lies beneath each, and then what it becomes. */
    final int[] beneath = new int[MOST];

    /** Room for a factor of each. Until they are {@linkplain #cover covered}, it is how much of its pixel each covers. */
    final int[] factors = new int[MOST];

    int count;

    private final int[] runStarts = new int[MOST];
    private final int[] runLengths = new int[MOST];
    private int runs;

    /** How many of the factors are set. Those after them cover their whole pixel. */
    private int partlyCovered;

    /** Adds a run of a tile's pixels. {@code coverage} is of 255. */
    void add(int[] pixels, int start, int length, int coverage) {
        System.arraycopy(pixels, start, beneath, count, length);
        if (coverage < PixelBlender.OPAQUE) {
            Arrays.fill(factors, partlyCovered, count, PixelBlender.OPAQUE);
            partlyCovered = count + length;
            Arrays.fill(factors, count, partlyCovered, coverage);
        }
        runStarts[runs] = start;
        runLengths[runs++] = length;
        count += length;
    }

    /** Fades each by how little of its pixel it covers. */
    void cover() {
        PixelArrays.scale(colors, factors, partlyCovered);
    }

    /** Each one's place among the tile's pixels. */
    int[] places() {
        for (int run = 0, next = 0; run < runs; run++) {
            for (int along = 0; along < runLengths[run]; along++) {
                factors[next++] = runStarts[run] + along;
            }
        }
        return factors;
    }

    /** Puts what they have become in the tile's pixels, and is then empty. */
    void store(int[] pixels) {
        for (int run = 0, next = 0; run < runs; next += runLengths[run++]) {
            System.arraycopy(beneath, next, pixels, runStarts[run], runLengths[run]);
        }
        runs = 0;
        count = 0;
        partlyCovered = 0;
    }
}
