package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Snaps a dragged time to the playhead, to edges of items, to the loop range, or else to a frame. Either list of times may be empty, and nothing snaps to the {@code dragged} items or tracks. */
public record Snapping(Timeline timeline, List<Double> playhead, List<Double> loopRange, Collection<Long> dragged) {
    private static final double SNAP_PIXELS = 6;

    /**
     * A snapped time.
     *
     * @param match the time that it snapped to, where a guide line shows
     */
    public record Snap(double time, OptionalDouble match) {}

    public Snapping {
        dragged = Set.copyOf(dragged);
    }

    /** A time with snapping turned off. */
    public static Snap free(double time) {
        return new Snap(Times.floor(time), OptionalDouble.empty());
    }

    /** Snaps the start of a time range, by whichever of its ends matches. For a single edge, the length is 0. */
    public Snap snap(double start, double length, TimeAxis axis) {
        double radius = SNAP_PIXELS / axis.scale();
        return nearest(playhead, start, length, radius)
                .map(snap -> length > 0 ? clearOfEdges(snap, radius) : snap)
                .or(() -> nearest(edgesNear(start, length, radius), start, length, radius))
                .or(() -> nearest(loopRange, start, length, radius))
                .orElseGet(() -> new Snap(timeline.clockFor(dragged).snapped(start), OptionalDouble.empty()));
    }

    private Snap clearOfEdges(Snap snap, double radius) {
        if (!Times.same(snap.time(), snap.match().orElseThrow())) {
            return snap;
        }
        DoubleStream edges = edgesNear(snap.time(), 0, radius).stream().mapToDouble(edge -> edge);
        return new Snap(timeline.clock().startAfter(snap.time(), edges), snap.match());
    }

    private static Optional<Snap> nearest(List<Double> times, double start, double length, double radius) {
        return times.stream()
                .flatMap(time -> Stream.of(
                        new Snap(time, OptionalDouble.of(time)), new Snap(time - length, OptionalDouble.of(time))))
                .filter(snap -> Math.abs(snap.time() - start) <= radius && !Times.before(snap.time(), 0))
                .min(Comparator.comparingDouble(snap -> Math.abs(snap.time() - start)));
    }

    private List<Double> edgesNear(double start, double length, double radius) {
        List<Double> edges = new ArrayList<>();
        for (Container track : timeline.tracks()) {
            collect(track, start, radius, edges);
            collect(track, start + length, radius, edges);
        }
        return edges;
    }

    private void collect(Container container, double time, double radius, List<Double> edges) {
        if (dragged.contains(container.id())) {
            return;
        }
        for (Lane lane : container.lanes()) {
            for (Item item : lane.itemsBetween(time - radius, time + radius)) {
                if (!dragged.contains(item.id())) {
                    edges.addAll(List.of(item.start(), item.span().passEnd(), item.end()));
                    item.inside().ifPresent(inside -> collect(inside, time, radius, edges));
                }
            }
        }
    }
}
