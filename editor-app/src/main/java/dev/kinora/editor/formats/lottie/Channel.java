package dev.kinora.editor.formats.lottie;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The values of one property over the frames. It keeps only the changes, so a still property costs nothing. */
final class Channel {
    /** A value that holds from its frame on. A {@code cut} is one that must not be tweened to. */
    record Change(int frame, Sample value, boolean cut) {}

    private final List<Change> changes = new ArrayList<>();

    /** Frames come in rising order. What is not finite draws nothing on the stage, and is left out. */
    void put(int frame, double... value) {
        put(frame, false, value);
    }

    void put(int frame, boolean cut, double... value) {
        Sample sample = new Sample(value);
        boolean isNew =
                changes.isEmpty() || changes.get(changes.size() - 1).value().distanceTo(sample) > 0;
        if (isNew && Double.isFinite(sample.length())) {
            changes.add(new Change(frame, sample, cut));
        }
    }

    List<Change> changes() {
        return changes;
    }

    boolean isEmpty() {
        return changes.isEmpty();
    }

    boolean moves() {
        return changes.size() > 1;
    }

    /** The most that a measure of the value ever comes to, or {@code absent} if there is no value. */
    double most(ToDoubleFunction<Sample> measure, double absent) {
        return changes.stream().map(Change::value).mapToDouble(measure).max().orElse(absent);
    }

    Channel map(Function<Sample, double[]> change) {
        Channel mapped = new Channel();
        changes.forEach(each -> mapped.put(each.frame(), each.cut(), change.apply(each.value())));
        return mapped;
    }
}
