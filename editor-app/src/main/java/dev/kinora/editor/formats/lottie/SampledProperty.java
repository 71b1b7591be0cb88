package dev.kinora.editor.formats.lottie;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The values of one property over the frames. It keeps only the changes, so a still property costs nothing. */
final class SampledProperty {
    private static final int HEAD = 2;

    /** A value that holds from its frame on. A {@code cut} is one that must not be tweened to. */
    record Change(int frame, Sample value, boolean cut) {}

    /** A row for each change: its frame, 1 for a cut, then its value. An object each would take over twice the room. */
    private double[] rows = {};

    private int width;
    private int count;

    /** Frames come in rising order. What is not finite draws nothing on the stage, and is left out. */
    void put(int frame, double... value) {
        put(frame, false, value);
    }

    void put(int frame, boolean cut, double... value) {
        width = HEAD + value.length;
        int end = count * width;
        boolean isOld = count > 0 && Arrays.equals(rows, end - value.length, end, value, 0, value.length);
        if (isOld || !Double.isFinite(new Sample(value).length())) {
            return;
        }
        if (end == rows.length) {
            rows = Arrays.copyOf(rows, (count + count / 4 + 1) * width);
        }
        rows[end] = frame;
        rows[end + 1] = cut ? 1 : 0;
        System.arraycopy(value, 0, rows, end + HEAD, value.length);
        count++;
    }

    Stream<Change> changes() {
        return IntStream.range(0, count).mapToObj(this::change);
    }

    Change change(int index) {
        int row = index * width;
        return new Change(
                (int) rows[row], new Sample(Arrays.copyOfRange(rows, row + HEAD, row + width)), rows[row + 1] == 1);
    }

    boolean isEmpty() {
        return count == 0;
    }

    boolean moves() {
        return count > 1;
    }

    /** The maximum of a measure over all values, or {@code absent} if there are none. */
    double max(ToDoubleFunction<Sample> measure, double absent) {
        return changes().map(Change::value).mapToDouble(measure).max().orElse(absent);
    }

    SampledProperty map(Function<Sample, double[]> change) {
        SampledProperty mapped = new SampledProperty();
        changes().forEachOrdered(each -> mapped.put(each.frame(), each.cut(), change.apply(each.value())));
        return mapped;
    }
}
