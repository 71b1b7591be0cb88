package dev.kinora.editor.edit.graph;

import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The range of each property. It stays as it is while it holds its curves and their handles, so that the view is steady. */
public final class ValueRanges {
    private final EaseHandles eases;
    private final Map<Property, ValueRange> ranges = new EnumMap<>(Property.class);
    private boolean chosen;

    public ValueRanges(EaseHandles eases) {
        this.eases = eases;
    }

    /** Has every range fitted anew. */
    public void clear() {
        ranges.clear();
        chosen = false;
    }

    /** Zooms or pans every range, which then stays until {@link #clear()}. */
    public void change(UnaryOperator<ValueRange> change) {
        ranges.replaceAll((property, range) -> change.apply(range));
        chosen = true;
    }

    /** The ranges for curves that show from one time to another. While they are {@code frozen}, as by a drag, none changes. */
    public Map<Property, ValueRange> of(Map<GraphCurve, PropertyGraph> curves, double from, double to, boolean frozen) {
        for (Property property :
                curves.keySet().stream().map(GraphCurve::property).distinct().toList()) {
            ValueRange present = ranges.get(property);
            if (present == null || !(chosen || frozen)) {
                DoubleStream values = curves.entrySet().stream()
                        .filter(entry -> entry.getKey().property() == property)
                        .flatMapToDouble(
                                entry -> valuesOf(entry.getValue(), from, to).mapToDouble(entry.getKey()::of));
                ValueRange needed = ValueRange.fitting(property, values);
                ranges.put(property, present != null && present.holds(needed) ? present : needed);
            }
        }
        return Map.copyOf(ranges);
    }

    private Stream<PropertyValue> valuesOf(PropertyGraph graph, double from, double to) {
        Stream<PropertyValue> handles = graph.segments().stream()
                .filter(segment -> segment.end() > from && segment.start() < to && segment.hasHandles())
                .flatMap(segment -> Stream.of(
                                eases.of(segment).b(), eases.of(segment).d())
                        .map(share -> segment.from().towards(segment.to(), share)));
        return Stream.concat(graph.values().stream(), handles);
    }
}
