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
import java.util.stream.Stream;

/** Finds the time that a drag means. */
public final class Snapping {
    private static final double REACH = 6;

    /**
     * Where a drag goes.
     *
     * @param match the time of the thing that it has snapped to, where a line shows
     */
    public record Snap(double time, OptionalDouble match) {}

    private final Timeline timeline;
    private final List<Double> playhead;
    private final List<Double> loopRange;
    private final Set<Long> dragged;

    /** Takes the times of the playhead and of the loop range's ends, if they show, and the items or tracks to pass over. */
    public Snapping(Timeline timeline, List<Double> playhead, List<Double> loopRange, Collection<Long> dragged) {
        this.timeline = timeline;
        this.playhead = playhead;
        this.loopRange = loopRange;
        this.dragged = Set.copyOf(dragged);
    }

    /** What a drag means with snapping suspended. */
    public static Snap free(double time) {
        return new Snap(Times.floor(time), OptionalDouble.empty());
    }

    /** Snaps the start of something, either end of which may match. An edge alone has no length. */
    public Snap snap(double start, double length, TimeAxis axis) {
        double reach = REACH / axis.scale();
        return nearest(playhead, start, length, reach)
                .or(() -> nearest(edgesNear(start, length, reach), start, length, reach))
                .or(() -> nearest(loopRange, start, length, reach))
                .orElseGet(() -> new Snap(
                        Times.ofFrame(Times.nearestFrame(start, timeline.fps()), timeline.fps()),
                        OptionalDouble.empty()));
    }

    private static Optional<Snap> nearest(List<Double> times, double start, double length, double reach) {
        return times.stream()
                .flatMap(time -> Stream.of(
                        new Snap(time, OptionalDouble.of(time)), new Snap(time - length, OptionalDouble.of(time))))
                .filter(snap -> Math.abs(snap.time() - start) <= reach && !Times.before(snap.time(), 0))
                .min(Comparator.comparingDouble(snap -> Math.abs(snap.time() - start)));
    }

    private List<Double> edgesNear(double start, double length, double reach) {
        List<Double> edges = new ArrayList<>();
        for (Container track : timeline.tracks()) {
            collect(track, start, reach, edges);
            collect(track, start + length, reach, edges);
        }
        return edges;
    }

    private void collect(Container container, double time, double reach, List<Double> edges) {
        if (dragged.contains(container.id())) {
            return;
        }
        for (Lane lane : container.lanes()) {
            for (Item item : lane.itemsBetween(time - reach, time + reach)) {
                if (!dragged.contains(item.id())) {
                    edges.addAll(List.of(item.start(), item.span().passEnd(), item.end()));
                    item.inside().ifPresent(inside -> collect(inside, time, reach, edges));
                }
            }
        }
    }
}
