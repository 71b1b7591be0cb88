package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The values that a property goes through in some stretch of time, which starts at 0.
 *
 * @param times 0, the time of each frame, and the end
 */
record ValueCurve(List<Double> times, DoubleFunction<PropertyValue> values) {
    /** A stretch that one block can play, inside its eases. */
    record Segment(double start, double end, List<ActionSpec> eases) {}

    static ValueCurve of(double length, DoubleStream frames, DoubleFunction<PropertyValue> values) {
        DoubleStream times = DoubleStream.concat(DoubleStream.of(0, length), frames);
        return new ValueCurve(times.sorted().distinct().boxed().toList(), values);
    }

    /** The curve through known values by time. It is linear between them, or for whole numbers steps half way. */
    static ValueCurve through(TreeMap<Double, PropertyValue> known, boolean whole) {
        return new ValueCurve(List.copyOf(known.keySet()), time -> {
            Map.Entry<Double, PropertyValue> before =
                    Objects.requireNonNullElse(known.floorEntry(time), known.firstEntry());
            Map.Entry<Double, PropertyValue> after = known.higherEntry(before.getKey());
            if (after == null) {
                return before.getValue();
            }
            double share = (time - before.getKey()) / (after.getKey() - before.getKey());
            return before.getValue().towards(after.getValue(), whole ? Math.rint(share) : share);
        });
    }

    double length() {
        return times.get(times.size() - 1);
    }

    PropertyValue at(double time) {
        return values.apply(time);
    }

    /** This curve with the other components held at 0. */
    ValueCurve only(PropertyValue components) {
        return new ValueCurve(times, time -> at(time).where(components, PropertyValue.ZERO));
    }

    boolean moves() {
        return times.stream().anyMatch(time -> at(time).minus(at(0)).largest() > 0);
    }

    /** The times from one to another, both included. */
    List<Double> between(double start, double end) {
        return Stream.concat(Stream.of(start, end), times.stream().filter(time -> start < time && time < end))
                .sorted()
                .toList();
    }

    /**
     * Splits this curve between two times into few segments that match it on every frame. A segment of one frame always
     * does.
     */
    List<Segment> segments(double start, double end, double tolerance) {
        Stream<Double> inner = times.stream()
                .filter(time -> Times.before(start, time) && Times.before(time, end))
                .map(Times::floor)
                .filter(time -> start < time);
        List<Double> stops =
                Stream.concat(Stream.of(start, end), inner).sorted().distinct().toList();
        List<Segment> parts = new ArrayList<>();
        for (int from = 0; from < stops.size() - 1; ) {
            int fits = from + 1;
            int fails = stops.size();
            List<ActionSpec> eases = List.of();
            for (int to = fails - 1; to > fits; to = (fits + fails) / 2) {
                Optional<List<ActionSpec>> fitted =
                        CurveFit.through(between(stops.get(from), stops.get(to)), values, tolerance);
                if (fitted.isPresent()) {
                    fits = to;
                    eases = fitted.get();
                } else {
                    fails = to;
                }
            }
            parts.add(new Segment(stops.get(from), stops.get(fits), eases));
            from = fits;
        }
        return parts;
    }
}
