package dev.kinora.editor.edit.graph;

import dev.kinora.internal.spec.Property;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;

/** The values that the graph's height spans for one property. */
public record ValueRange(double low, double high) {
    private static final double NARROWEST = 0.01;
    private static final double WIDEST = 1e9;

    /** A range for values of a property. An opacity or a colour gets all of its own, and a flat curve some room. */
    public static ValueRange fitting(Property property, DoubleStream values) {
        DoubleSummaryStatistics all = values.filter(Double::isFinite).summaryStatistics();
        if (property.isBytes() || all.getCount() == 0) {
            return new ValueRange(0, 255);
        }
        double room = all.getMax() - all.getMin() >= NARROWEST
                ? 0
                : Math.max(property == Property.SCALE ? 0.5 : 50, Math.abs(all.getMax()) / 100);
        return new ValueRange(all.getMin() - room, all.getMax() + room);
    }

    public double span() {
        return high - low;
    }

    public boolean holds(ValueRange other) {
        double slack = span() / 50;
        return other.low >= low - slack && other.high <= high + slack;
    }

    /** Shows higher values, by a share of the span. */
    public ValueRange panned(double share) {
        return new ValueRange(low + share * span(), high + share * span());
    }

    /** Zooms so that the value at a share of the height stays there. */
    public ValueRange zoomed(double factor, double share) {
        double zoomed = Math.max(NARROWEST, Math.min(WIDEST, span() / factor));
        double start = low + share * (span() - zoomed);
        return new ValueRange(start, start + zoomed);
    }
}
