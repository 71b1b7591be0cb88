package dev.kinora.editor.formats.pictures;

import java.awt.image.BufferedImage;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;

/** Finds where a film that ends as it began is back at its start, since a loop would show that picture twice. */
final class LoopSeam {
    /**
     * The engine's floats seldom come back to the very same pixels. A picture repeats the first if the one before it
     * differs from the first this many times more.
     */
    private static final int LEAST_CONTRAST = 100;

    private LoopSeam() {}

    /** How many of the pictures make one round. */
    static int picturesBefore(Film film) {
        int last = film.count() - 1;
        if (last == 0) {
            return 1;
        }
        IntFunction<BufferedImage> painter = film.painter(1);
        int[] first = Rasters.pixelsOf(painter.apply(0));
        IntToLongFunction change = picture -> difference(first, Rasters.pixelsOf(painter.apply(picture)));
        long atLast = change.applyAsLong(last);
        long beforeLast = change.applyAsLong(last - 1);
        // Ticks that add up to a hair less than the duration take one frame more, so two pictures show the end.
        if (last > 1 && film.frameOf(last) - film.frameOf(last - 1) == 1) {
            long earlier = change.applyAsLong(last - 2);
            if (LEAST_CONTRAST * Math.max(atLast, beforeLast) < earlier) {
                return last - 1;
            }
        }
        return LEAST_CONTRAST * atLast <= beforeLast ? last : last + 1;
    }

    private static long difference(int[] one, int[] other) {
        long sum = 0;
        for (int at = 0; at < one.length; at++) {
            for (int shift = 0; one[at] != other[at] && shift < Integer.SIZE; shift += Byte.SIZE) {
                sum += Math.abs((one[at] >>> shift & 0xff) - (other[at] >>> shift & 0xff));
            }
        }
        return sum;
    }
}
