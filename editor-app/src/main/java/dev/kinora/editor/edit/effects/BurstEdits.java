package dev.kinora.editor.edit.effects;

import dev.kinora.editor.edit.timeline.Deletion;
import dev.kinora.editor.edit.timeline.Insertion;
import dev.kinora.editor.edit.timeline.Moving;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Burst;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Changes when an emitter emits, by writing its start and stop markers and its {@code emitting}. */
public final class BurstEdits {
    /** How long a new burst of an endless effect lasts. */
    private static final double NEW_SECONDS = 1;

    /**
     * An edit of the timeline, and of the node.
     *
     * @param waiting the emitter that must no longer emit from the start, if there is one
     */
    public record Change(Edit edit, Optional<String> waiting) {
        public Document applyToNodes(Document document) {
            return waiting.filter(node -> edit instanceof Edit.Done)
                    .map(node -> document.updateNode(node, spec -> spec.with(NodeFields.EMITTING, false)))
                    .orElse(document);
        }
    }

    private BurstEdits() {}

    /** Moves a burst whole. Other selected items go with one that has a start marker. */
    public static Change move(Timeline timeline, Burst burst, double start, Collection<Long> others) {
        if (Times.same(start, burst.start())) {
            return new Change(unchanged(timeline, burst), Optional.empty());
        }
        List<Long> ids = Stream.concat(burst.markers().stream(), others.stream())
                .distinct()
                .toList();
        Edit moved =
                ids.isEmpty() ? unchanged(timeline, burst) : Moving.shift(timeline, ids, start - burst.start(), false);
        return leaving(
                burst,
                burst.fromRest() ? thenAdd(timeline, moved, burst.node(), Catalog.START_PARTICLES, start) : moved);
    }

    /** Moves the start alone, to no later than a frame before a stop marker. */
    public static Change setStart(Timeline timeline, Burst burst, double wanted) {
        double latest = stopTime(timeline, burst)
                .map(stop -> timeline.clock().snapped(stop - 1 / timeline.fps()))
                .orElse(wanted);
        double start = Math.max(0, Math.min(wanted, latest));
        if (Times.same(start, burst.start())) {
            return new Change(unchanged(timeline, burst), Optional.empty());
        }
        return leaving(burst, put(timeline, burst, burst.startMarker(), Catalog.START_PARTICLES, start));
    }

    /** Moves the stop. Past where the effect ends by itself, or starts again, no marker is needed and none stays. */
    public static Change setStop(Timeline timeline, Burst burst, double wanted) {
        double stop = Math.max(wanted, timeline.clock().snapped(burst.start() + 1 / timeline.fps()));
        double limit = Math.min(burst.start() + burst.longest(), nextStart(timeline, burst.node(), burst.start()));
        Edit edit = Times.before(stop, limit)
                ? put(timeline, burst, burst.stopMarker(), Catalog.STOP_PARTICLES, stop)
                : burst.stopMarker()
                        .map(marker -> selecting(
                                Deletion.delete(timeline, List.of(marker), false),
                                burst.startMarker().stream().toList()))
                        .orElse(unchanged(timeline, burst));
        return new Change(edit, Optional.empty());
    }

    public static Change remove(Timeline timeline, Burst burst) {
        return leaving(
                burst,
                burst.markers().isEmpty()
                        ? unchanged(timeline, burst)
                        : Deletion.delete(timeline, burst.markers(), false));
    }

    /** Adds a burst. That of an endless effect gets a stop too. */
    public static Change add(Timeline timeline, String node, double start, boolean endless) {
        return add(timeline, node, start, endless ? NEW_SECONDS : Double.POSITIVE_INFINITY);
    }

    public static Change copy(Timeline timeline, Burst burst, double start) {
        return add(
                timeline,
                burst.node(),
                start,
                stopTime(timeline, burst).orElse(Double.POSITIVE_INFINITY) - burst.start());
    }

    private static Change add(Timeline timeline, String node, double start, double seconds) {
        Edit started = addMarker(timeline, node, Catalog.START_PARTICLES, start);
        boolean stops = Double.isFinite(seconds)
                && Times.before(timeline.clock().snapped(start + seconds), nextStart(timeline, node, start));
        return new Change(
                stops
                        ? thenAdd(
                                timeline,
                                started,
                                node,
                                Catalog.STOP_PARTICLES,
                                timeline.clock().snapped(start + seconds))
                        : started,
                Optional.empty());
    }

    private static Optional<Double> stopTime(Timeline timeline, Burst burst) {
        return burst.stopMarker().flatMap(timeline::item).map(Item::start);
    }

    private static double nextStart(Timeline timeline, String node, double after) {
        return timeline.writers(node, Property.EMITTING).stream()
                .filter(item -> item.core().is(Catalog.START_PARTICLES) && Times.before(after, item.start()))
                .mapToDouble(Item::start)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** A burst that leaves time 0 must not leave the node emitting there. */
    private static Change leaving(Burst burst, Edit edit) {
        return new Change(edit, Optional.of(burst.node()).filter(node -> Times.same(burst.start(), 0)));
    }

    private static Edit unchanged(Timeline timeline, Burst burst) {
        return new Edit.Done(timeline.animation(), burst.fromRest() ? List.of() : burst.markers());
    }

    private static Edit put(Timeline timeline, Burst burst, Optional<Long> marker, ActionType type, double time) {
        return marker.map(id -> selecting(Moving.setStart(timeline, id, time, false), burst.markers()))
                .orElseGet(() -> thenAdd(
                        timeline, new Edit.Done(timeline.animation(), burst.markers()), burst.node(), type, time));
    }

    private static Edit selecting(Edit edit, List<Long> ids) {
        return edit instanceof Edit.Done done ? new Edit.Done(done.animation(), ids) : edit;
    }

    private static Edit thenAdd(Timeline timeline, Edit first, String node, ActionType type, double time) {
        return first.then(
                timeline,
                (next, earlier) -> addMarker(next, node, type, time)
                        .then(
                                next,
                                (last, added) -> new Edit.Done(
                                        last.animation(),
                                        Stream.concat(earlier.stream(), added.stream())
                                                .toList())));
    }

    /** Markers keep to a track of their own, where no loop repeats them and no block pushes them. */
    private static Edit addMarker(Timeline timeline, String node, ActionType type, double time) {
        ActionSpec marker = ActionSpec.of(type);
        return timeline.tracksOf(node).stream()
                .filter(track -> !track.isRepeated()
                        && !track.isWarped()
                        && !track.lanes().isEmpty())
                .filter(track ->
                        track.items().stream().allMatch(item -> item.property().equals(Optional.of(Property.EMITTING))))
                .findFirst()
                .map(track -> Insertion.drop(timeline, new Destination.InLane(track.id(), 0), marker, time))
                .orElseGet(() -> Insertion.tracks(timeline, List.of(Track.of(node, marker)), time));
    }
}
