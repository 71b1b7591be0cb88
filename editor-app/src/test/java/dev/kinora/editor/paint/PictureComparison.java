package dev.kinora.editor.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.IntSummaryStatistics;
import java.util.List;

/**
 * Compares a picture with the engine's, which has hard edges where ours are antialiased.
 *
 * @param wrong pixels whose colour is no mixture of the expected ones around them
 * @param crossed pixels on an edge that have the far side's colour, as where a pixel's centre lies on the edge itself
 * @param edge expected pixels that have a neighbour of a clearly different colour
 */
public record PictureComparison(int wrong, int crossed, int edge) {
    /** What rounding in tints and blends may come to, of 255. */
    private static final int ROUNDING = 3;

    private static final int EDGE_CONTRAST = 24;

    /** Antialiasing moves a pixel about half way to the colour across the edge, and three quarters at a corner. */
    private static final double MOST_MIXED = 0.8;

    /** A picture that is off by one pixel crosses a fifth or more of its edge pixels. */
    private static final double MOST_CROSSED = 0.03;

    public static void assertEqualButForEdges(BufferedImage actual, BufferedImage expected) {
        PictureComparison comparison = of(actual, expected);
        assertThat(comparison.matches()).as("%s", comparison).isTrue();
    }

    /** The tolerance for a recorded picture of particles: 99.5% of pixels are within 8 in every channel. */
    public static void assertParticlesMatch(BufferedImage actual, BufferedImage expected) {
        assertThat(shareOff(actual, expected, 8)).isLessThanOrEqualTo(0.005);
    }

    /** The share of pixels in which a channel differs by more than {@code allowed} of 255. */
    public static double shareOff(BufferedImage one, BufferedImage other, int allowed) {
        int off = 0;
        for (int y = 0; y < one.getHeight(); y++) {
            for (int x = 0; x < one.getWidth(); x++) {
                int worst = 0;
                for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                    worst = Math.max(
                            worst,
                            Math.abs((one.getRGB(x, y) >>> shift & 0xff) - (other.getRGB(x, y) >>> shift & 0xff)));
                }
                off += worst > allowed ? 1 : 0;
            }
        }
        return off / (double) (one.getWidth() * one.getHeight());
    }

    public static PictureComparison of(BufferedImage actual, BufferedImage expected) {
        assertThat(List.of(actual.getWidth(), actual.getHeight()))
                .containsExactly(expected.getWidth(), expected.getHeight());
        int wrong = 0;
        int crossed = 0;
        int edge = 0;
        for (int y = 0; y < expected.getHeight(); y++) {
            for (int x = 0; x < expected.getWidth(); x++) {
                boolean isWrong = false;
                int contrast = 0;
                int error = 0;
                for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                    IntSummaryStatistics around = around(expected, x, y, shift);
                    int value = actual.getRGB(x, y) >>> shift & 0xff;
                    isWrong |= value < around.getMin() - ROUNDING || value > around.getMax() + ROUNDING;
                    contrast = Math.max(contrast, around.getMax() - around.getMin());
                    error = Math.max(error, Math.abs(value - (expected.getRGB(x, y) >>> shift & 0xff)));
                }
                wrong += isWrong ? 1 : 0;
                edge += contrast > EDGE_CONTRAST ? 1 : 0;
                crossed += contrast > EDGE_CONTRAST && error > contrast * MOST_MIXED ? 1 : 0;
            }
        }
        return new PictureComparison(wrong, crossed, edge);
    }

    public boolean matches() {
        return wrong == 0 && crossed <= edge * MOST_CROSSED;
    }

    private static IntSummaryStatistics around(BufferedImage image, int x, int y, int shift) {
        IntSummaryStatistics values = new IntSummaryStatistics();
        for (int row = Math.max(0, y - 1); row <= Math.min(image.getHeight() - 1, y + 1); row++) {
            for (int column = Math.max(0, x - 1); column <= Math.min(image.getWidth() - 1, x + 1); column++) {
                values.accept(image.getRGB(column, row) >>> shift & 0xff);
            }
        }
        return values;
    }
}
