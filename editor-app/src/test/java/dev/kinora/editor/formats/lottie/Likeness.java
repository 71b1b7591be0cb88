package dev.kinora.editor.formats.lottie;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.IntSummaryStatistics;
import java.util.List;

/**
 * Compares a player's picture with the stage's. The two filter pictures and soften edges differently, which moves light
 * between neighbouring pixels. So it compares the mean of every square of 3 x 3.
 */
final class Likeness {
    /** What rounding in tints, fades and blends may come to, of 255. */
    static final int ROUNDING = 4;

    /** The share of the contrast nearby that filtering may move. An edge that is off by one pixel moves a third. */
    private static final double FILTERING = 0.25;

    /** The pixel that differs most, and by how many levels more than filtering explains. */
    record Worst(int x, int y, int levels) {}

    private Likeness() {}

    static Worst worst(BufferedImage played, BufferedImage staged) {
        int width = staged.getWidth();
        int height = staged.getHeight();
        assertThat(List.of(played.getWidth(), played.getHeight())).containsExactly(width, height);
        int[] one = premultiplied(played);
        int[] other = premultiplied(staged);
        Worst worst = new Worst(0, 0, 0);
        for (int at = 0; at < one.length; at++) {
            if (one[at] == other[at]) {
                continue;
            }
            for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                if (Math.abs((one[at] >>> shift & 0xff) - (other[at] >>> shift & 0xff)) > ROUNDING) {
                    double gap = around(one, width, at, shift, 1).getAverage()
                            - around(other, width, at, shift, 1).getAverage();
                    if (Math.abs(gap) <= worst.levels()) {
                        continue;
                    }
                    int contrast = Math.max(
                            spread(around(one, width, at, shift, 2)), spread(around(other, width, at, shift, 2)));
                    int levels = (int) Math.round(Math.abs(gap) - FILTERING * contrast);
                    worst = levels > worst.levels() ? new Worst(at % width, at / width, levels) : worst;
                }
            }
        }
        return worst;
    }

    private static int[] premultiplied(BufferedImage image) {
        BufferedImage copy = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB_PRE);
        copy.createGraphics().drawImage(image, 0, 0, null);
        return (int[]) copy.getRaster().getDataElements(0, 0, image.getWidth(), image.getHeight(), null);
    }

    private static int spread(IntSummaryStatistics range) {
        return range.getMax() - range.getMin();
    }

    private static IntSummaryStatistics around(int[] pixels, int width, int at, int shift, int reach) {
        IntSummaryStatistics levels = new IntSummaryStatistics();
        for (int y = Math.max(0, at / width - reach);
                y <= Math.min(pixels.length / width - 1, at / width + reach);
                y++) {
            for (int x = Math.max(0, at % width - reach); x <= Math.min(width - 1, at % width + reach); x++) {
                levels.accept(pixels[y * width + x] >>> shift & 0xff);
            }
        }
        return levels;
    }
}
