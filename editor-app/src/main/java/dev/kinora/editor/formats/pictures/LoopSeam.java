package dev.kinora.editor.formats.pictures;

import java.awt.image.BufferedImage;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Finds where a sequence that ends as it began is back at its start, since a loop would show that picture twice. */
final class LoopSeam {
    /**
     * The engine's floats seldom come back to the very same pixels. A picture repeats the first if the one before it
     * differs from the first this many times more.
     */
    private static final int LEAST_CONTRAST = 100;

    private LoopSeam() {}

    /** How many of the pictures make one round. */
    static int picturesBefore(FrameSequence sequence) {
        int last = sequence.count() - 1;
        if (last == 0) {
            return 1;
        }
        IntFunction<BufferedImage> painter = sequence.painter(1);
        int[] first = Rasters.pixelsOf(painter.apply(0));
        IntToLongFunction change = picture -> difference(first, Rasters.pixelsOf(painter.apply(picture)));
        long atLast = change.applyAsLong(last);
        long beforeLast = change.applyAsLong(last - 1);
        if (atLast == 0 && beforeLast == 0 && sequence.isCut()) {
            return endWithinRest(picture -> change.applyAsLong(picture) == 0, last);
        }
        // Ticks that add up to slightly less than the duration take one frame more, so two pictures show the end.
        if (last > 1 && sequence.frameOf(last) - sequence.frameOf(last - 1) == 1) {
            long earlier = change.applyAsLong(last - 2);
            if (LEAST_CONTRAST * Math.max(atLast, beforeLast) < earlier) {
                return last - 1;
            }
        }
        return LEAST_CONTRAST * atLast <= beforeLast ? last : last + 1;
    }

    /**
     * An endless loop may be cut while it holds its first picture, as frame animations do. The hold that spans the seam
     * is then limited to the length of the previous one.
     */
    private static int endWithinRest(IntPredicate isFirst, int last) {
        int closingRest = runStart(isFirst, last + 1);
        int earlierEnd = runStart(isFirst.negate(), closingRest);
        int earlierStart = runStart(isFirst, earlierEnd);
        if (earlierStart == 0) {
            return last;
        }
        int opening = (int) IntStream.range(0, last).takeWhile(isFirst).count();
        return Math.min(last, closingRest + Math.max(0, earlierEnd - earlierStart - opening));
    }

    /** The first of the pictures just before {@code end} that all pass a test. */
    private static int runStart(IntPredicate passes, int end) {
        int start = end;
        while (start > 0 && passes.test(start - 1)) {
            start--;
        }
        return start;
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
