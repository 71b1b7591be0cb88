package dev.kinora.editor.formats.lottie;

import dev.kinora.engine.Rgb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A changing tint as a stack of at most eight fixed ones. Few players can recolour a picture, but multiplying is linear:
 * opaque copies, tinted with the corners of a box round the colours, mix to any colour in it.
 */
final class TintMix {
    /**
     * In levels of 255. The engine truncates each channel to a byte, so two that move together differ by up to this.
     */
    private static final double SAME_CHANGE_TOLERANCE = 1.5;

    private static final int CHANNELS = 3;

    /** One copy, and its opacity in percent. */
    record TintedCopy(Rgb color, SampledProperty opacity) {}

    /** The range of one channel, and the bit of a corner's number that chooses between its ends. */
    private record ChannelRange(int channel, double from, double to, int bit) {
        double share(Sample color) {
            return from == to ? 0 : (color.get(channel) - from) / (to - from);
        }
    }

    private final SampledProperty colors;
    private final List<ChannelRange> sides = new ArrayList<>();

    /** For each bit, the side that the others with that bit follow. */
    private final List<ChannelRange> leaders = new ArrayList<>();

    private TintMix(SampledProperty colors) {
        this.colors = colors;
        IntStream.range(0, CHANNELS)
                .mapToObj(channel -> new ChannelRange(
                        channel,
                        -colors.max(color -> -color.get(channel), 0),
                        colors.max(color -> color.get(channel), 0),
                        0))
                .sorted(Comparator.comparingDouble(side -> side.from() - side.to()))
                .forEachOrdered(this::add);
        sides.sort(Comparator.comparingInt(ChannelRange::channel));
    }

    /** From the bottom up. The first is always opaque. */
    static List<TintedCopy> tintedCopies(SampledProperty colors) {
        return new TintMix(colors).tintedCopies();
    }

    /** Channels that move together share a bit, so that a plain tint from one colour to another takes two copies. */
    private void add(ChannelRange range) {
        for (ChannelRange leader : leaders) {
            for (ChannelRange side : List.of(
                    new ChannelRange(range.channel(), range.from(), range.to(), leader.bit()),
                    new ChannelRange(range.channel(), range.to(), range.from(), leader.bit()))) {
                double stray = colors.max(color -> Math.abs(side.share(color) - leader.share(color)), 0);
                if (stray * (range.to() - range.from()) <= SAME_CHANGE_TOLERANCE) {
                    sides.add(side);
                    return;
                }
            }
        }
        ChannelRange leader = new ChannelRange(range.channel(), range.from(), range.to(), leaders.size());
        leaders.add(leader);
        sides.add(leader);
    }

    private List<TintedCopy> tintedCopies() {
        List<TintedCopy> tintedCopies = new ArrayList<>();
        for (int corner = 0; corner < 1 << leaders.size(); corner++) {
            int own = corner;
            if (colors.max(color -> weight(own, color), 0) > 0) {
                boolean bottom = tintedCopies.isEmpty();
                tintedCopies.add(new TintedCopy(colorOf(corner), colors.map(color ->
                        new double[] {bottom ? LayerTransform.PERCENT : cover(own, color)})));
            }
        }
        return tintedCopies;
    }

    /** The opacity that gives a corner its weight among those beneath it. */
    private double cover(int corner, Sample color) {
        double soFar = IntStream.rangeClosed(0, corner)
                .mapToDouble(each -> weight(each, color))
                .sum();
        return soFar == 0 ? 0 : LayerTransform.PERCENT * weight(corner, color) / soFar;
    }

    private double weight(int corner, Sample color) {
        double weight = 1;
        for (ChannelRange leader : leaders) {
            weight *= isFar(corner, leader) ? leader.share(color) : 1 - leader.share(color);
        }
        return weight;
    }

    private Rgb colorOf(int corner) {
        int[] levels = sides.stream()
                .mapToInt(side -> (int) (isFar(corner, side) ? side.to() : side.from()))
                .toArray();
        return new Rgb(levels[0], levels[1], levels[2]);
    }

    private static boolean isFar(int corner, ChannelRange side) {
        return (corner >> side.bit() & 1) == 1;
    }
}
