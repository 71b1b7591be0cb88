package dev.kinora.editor.formats.pictures;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Collectors;

/** Counts the colours of many pictures, in a fixed amount of memory, and chooses the few that stand for them best. */
// Its records are never compared.
@SuppressWarnings("ArrayRecordComponent")
final class ColorHistogram {
    private static final int CHANNELS = 3;
    private static final int BITS = 6;

    /** For each cell of the colour cube: the sums of red, green and blue, and the count. */
    private final long[] cells = new long[(CHANNELS + 1) << (CHANNELS * BITS)];

    private record Shade(double[] color, double weight) {}

    /** Some shades, with their mean and how far they lie from it in each channel. */
    private record Box(List<Shade> shades, double[] mean, double[] errors) {
        static Box of(List<Shade> shades) {
            double weight = 0;
            double[] mean = new double[CHANNELS];
            double[] errors = new double[CHANNELS];
            for (Shade shade : shades) {
                weight += shade.weight();
                for (int channel = 0; channel < CHANNELS; channel++) {
                    double off = shade.color()[channel] - mean[channel];
                    mean[channel] += off * (shade.weight() / weight);
                    errors[channel] += shade.weight() * off * (shade.color()[channel] - mean[channel]);
                }
            }
            return new Box(shades, mean, errors);
        }

        double error() {
            return errors[0] + errors[1] + errors[2];
        }

        /** The two sides of the mean, in the channel that varies most. */
        List<Box> halves() {
            int widest = errors[0] >= Math.max(errors[1], errors[2]) ? 0 : errors[1] >= errors[2] ? 1 : 2;
            return shades.stream()
                    .collect(Collectors.partitioningBy(shade -> shade.color()[widest] < mean[widest]))
                    .values()
                    .stream()
                    .map(Box::of)
                    .toList();
        }

        int rgb() {
            return (int) (Math.round(mean[0]) << 16 | Math.round(mean[1]) << 8 | Math.round(mean[2]));
        }
    }

    void add(BufferedImage picture) {
        for (int pixel : Rasters.pixelsOf(picture)) {
            if (Palette.shows(pixel)) {
                int rgb = Palette.rgbOf(pixel);
                int red = rgb >> 16;
                int green = rgb >> 8 & 0xff;
                int blue = rgb & 0xff;
                int cell = (CHANNELS + 1) * ((coarse(red) << BITS | coarse(green)) << BITS | coarse(blue));
                cells[cell] += red;
                cells[cell + 1] += green;
                cells[cell + 2] += blue;
                cells[cell + CHANNELS]++;
            }
        }
    }

    private static int coarse(int channel) {
        return channel >> (Byte.SIZE - BITS);
    }

    /** Splits the box of colours with the most error, again and again. Returns at least one colour. */
    int[] chooseColors(int most) {
        List<Shade> shades = new ArrayList<>();
        for (int cell = 0; cell < cells.length; cell += CHANNELS + 1) {
            double count = (double) cells[cell + CHANNELS];
            if (count > 0) {
                shades.add(new Shade(
                        new double[] {cells[cell] / count, cells[cell + 1] / count, cells[cell + 2] / count}, count));
            }
        }
        Queue<Box> boxes =
                new PriorityQueue<>(Comparator.comparingDouble(Box::error).reversed());
        boxes.add(Box.of(shades));
        while (boxes.size() < most && boxes.element().error() > 0) {
            boxes.addAll(boxes.remove().halves());
        }
        return boxes.stream().mapToInt(Box::rgb).sorted().toArray();
    }
}
