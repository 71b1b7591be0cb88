package dev.kinora.editor.edit.graph;

import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.stage.Rounding;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Quad;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where the curves, keys and handles lie, in pixels from the top left corner under the ruler. */
public final class GraphLayout {
    /** The room above the highest value, and below the lowest, where the scroll bar is too. */
    private static final double TOP = 20;

    private static final double BOTTOM = 18;
    private static final double REACH = 7;
    private static final double GRID_PIXELS = 26;

    /** Keys nearer than this to the one before would hide the curve, and a narrower block has no room for handles. */
    private static final double KEY_ROOM = 3;

    private static final double HANDLE_ROOM = 30;

    private final Map<GraphCurve, PropertyGraph> curves;
    private final Map<Property, ValueRange> ranges;
    private final TimeAxis axis;
    private final float fps;
    private final Box box;
    private final List<GraphSpot.OnKey> keys = new ArrayList<>();
    private final List<GraphSpot.OnHandle> handles = new ArrayList<>();

    /**
     * @param curves those that show, from back to front
     * @param shaped gives the handles of each segment that is to show them
     */
    public GraphLayout(
            Map<GraphCurve, PropertyGraph> curves,
            Map<Property, ValueRange> ranges,
            TimeAxis axis,
            float fps,
            Box box,
            Function<GraphSegment, Optional<Quad>> shaped) {
        this.curves = curves;
        this.ranges = Map.copyOf(ranges);
        this.axis = axis;
        this.fps = fps;
        this.box = box;
        curves.forEach((curve, graph) -> {
            addKeys(curve, graph);
            graph.segments().stream()
                    .filter(segment -> hasRoomForHandles(curve, segment))
                    .forEach(segment -> shaped.apply(segment).ifPresent(points -> addHandles(curve, segment, points)));
        });
    }

    private void addKeys(GraphCurve curve, PropertyGraph graph) {
        double lastX = Double.NEGATIVE_INFINITY;
        for (GraphKey key : graph.keysBetween(axis.time(box.x()), axis.time(box.right()))) {
            double x = axis.x(key.time());
            if (Math.abs(x - lastX) >= KEY_ROOM || (key.segment().isMarker() && x == lastX)) {
                keys.add(new GraphSpot.OnKey(curve, key, x, y(curve.property(), curve.of(key.value()))));
            }
            lastX = x;
        }
    }

    private boolean hasRoomForHandles(GraphCurve curve, GraphSegment segment) {
        double left = axis.x(segment.start());
        double right = axis.x(segment.end());
        return right - left >= HANDLE_ROOM
                && right > box.x()
                && left < box.right()
                && Math.abs(curve.of(segment.to().minus(segment.from()))) > 1e-4
                && segment.hasHandles();
    }

    private void addHandles(GraphCurve curve, GraphSegment segment, Quad points) {
        double left = axis.x(segment.start());
        double right = axis.x(segment.end());
        double from = y(curve.property(), curve.of(segment.from()));
        double to = y(curve.property(), curve.of(segment.to()));
        handles.add(new GraphSpot.OnHandle(
                curve,
                segment,
                points,
                false,
                left + points.a() * (right - left),
                from + points.b() * (to - from),
                left,
                from));
        handles.add(new GraphSpot.OnHandle(
                curve,
                segment,
                points,
                true,
                left + points.c() * (right - left),
                from + points.d() * (to - from),
                right,
                to));
    }

    public Map<GraphCurve, PropertyGraph> curves() {
        return curves;
    }

    public List<GraphSpot.OnKey> keys() {
        return keys;
    }

    public List<GraphSpot.OnHandle> handles() {
        return handles;
    }

    public TimeAxis axis() {
        return axis;
    }

    /** The area in which curves are drawn. */
    public Box box() {
        return box;
    }

    private ValueRange rangeOf(Property property) {
        return Objects.requireNonNull(ranges.get(property));
    }

    /** The pixels that a range spans. */
    public double rangeHeight() {
        return Math.max(1, box.height() - TOP - BOTTOM);
    }

    public double pixelsPerUnit(Property property) {
        return rangeHeight() / rangeOf(property).span();
    }

    public double xOfFrame(int frame) {
        return axis.x(frame / (double) fps);
    }

    public double y(Property property, double value) {
        return TOP + (rangeOf(property).high() - value) * pixelsPerUnit(property);
    }

    public double value(Property property, double y) {
        return rangeOf(property).low() + share(y) * rangeOf(property).span();
    }

    /** How far up its range a height lies, from 0 to 1. */
    public double share(double y) {
        return 1 - (y - TOP) / rangeHeight();
    }

    /** The round values that get a line and a label. */
    public List<Double> gridValues(Property property) {
        double step = Rounding.stepAt(pixelsPerUnit(property) / GRID_PIXELS);
        double lowest = Math.ceil(value(property, box.height()) / step);
        return IntStream.rangeClosed(0, (int) (box.height() / GRID_PIXELS))
                .mapToObj(line -> (lowest + line) * step)
                .toList();
    }

    /** The nearest key or handle within reach of a point, or else the nearest curve. The frontmost wins a tie. */
    public Optional<GraphSpot> at(double x, double y) {
        Comparator<GraphSpot> nearer = Comparator.comparingDouble(spot -> Math.hypot(spot.x() - x, spot.y() - y));
        Optional<GraphSpot> point = Stream.<GraphSpot>concat(handles.stream(), keys.stream())
                .filter(spot -> Math.hypot(spot.x() - x, spot.y() - y) <= REACH)
                .reduce((back, front) -> nearer.compare(back, front) < 0 ? back : front);
        return x < box.x() ? Optional.empty() : point.or(() -> curveAt(x, y));
    }

    private Optional<GraphSpot> curveAt(double x, double y) {
        Optional<GraphSpot> found = Optional.empty();
        double least = REACH;
        double time = axis.time(x);
        for (Map.Entry<GraphCurve, PropertyGraph> entry : curves.entrySet()) {
            GraphCurve curve = entry.getKey();
            PropertyGraph graph = entry.getValue();
            double distance = distanceTo(curve, graph, new Vec2((float) x, (float) y));
            if (distance <= least) {
                least = distance;
                int sample = graph.nearest(time * fps);
                Vec2 point = pointOf(curve, graph, sample);
                Optional<GraphSegment> own = graph.segmentAt(time);
                Optional<GraphSegment> segment = own.or(() -> graph.repeatedAt(time));
                found = Optional.of(new GraphSpot.OnCurve(
                        curve,
                        segment,
                        own.isEmpty() && segment.isPresent(),
                        graph.frames().get(sample),
                        curve.of(graph.values().get(sample)),
                        point.x(),
                        point.y()));
            }
        }
        return found;
    }

    private double distanceTo(GraphCurve curve, PropertyGraph graph, Vec2 point) {
        int from = Math.max(1, graph.nearest(axis.time(point.x() - REACH) * fps));
        int to = Math.min(graph.frames().size() - 1, graph.nearest(axis.time(point.x() + REACH) * fps) + 1);
        return IntStream.rangeClosed(from, to)
                .mapToDouble(i ->
                        PlaneGeometry.distanceToSegment(point, pointOf(curve, graph, i - 1), pointOf(curve, graph, i)))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Where one of a graph's frames lies. */
    public Vec2 pointOf(GraphCurve curve, PropertyGraph graph, int sample) {
        return new Vec2((float) xOfFrame(graph.frames().get(sample)), (float)
                y(curve.property(), curve.of(graph.values().get(sample))));
    }

    /**
     * A key, and those of its scale's or colour's other curves that lie under it. They move as one, so that a node keeps
     * its proportions unless the other curves are hidden.
     */
    public List<GraphSpot.OnKey> stackedWith(GraphSpot.OnKey spot) {
        Property property = spot.curve().property();
        boolean linked = property == Property.SCALE || property == Property.COLOR;
        return keys.stream()
                .filter(other -> other.equals(spot)
                        || (linked && other.key().equals(spot.key()) && other.value() == spot.value()))
                .toList();
    }
}
