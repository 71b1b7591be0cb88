package dev.kinora.editor.edit.stage;

import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which other frames are shown faintly, as ghosts.
 *
 * @param count how many on each side of the playhead
 * @param spacing frames from one to the next
 * @param atBlockEdges whether to show the frames where blocks start and end, instead of evenly spaced ones
 */
public record OnionSkin(int count, int spacing, boolean atBlockEdges) {
    /** One ghost, whose {@code step} counts from the playhead: -1 is the nearest before it and 1 the nearest after. */
    public record Ghost(int frame, int step) {}

    /** The ghosts of some nodes within frames 0 to {@code last}, the farthest first. */
    public List<Ghost> ghosts(int playhead, int last, Timeline timeline, Predicate<String> nodes) {
        NavigableSet<Integer> frames = atBlockEdges ? edges(timeline, nodes) : evenFrames(playhead);
        frames.removeIf(frame -> frame < 0 || frame > last);
        List<Ghost> ghosts = new ArrayList<>();
        addNearest(frames.headSet(playhead, false).descendingIterator(), -1, ghosts);
        addNearest(frames.tailSet(playhead, false).iterator(), 1, ghosts);
        ghosts.sort(Comparator.comparingInt(ghost -> -Math.abs(ghost.step())));
        return ghosts;
    }

    private void addNearest(Iterator<Integer> frames, int side, List<Ghost> ghosts) {
        for (int step = 1; step <= count && frames.hasNext(); step++) {
            ghosts.add(new Ghost(frames.next(), side * step));
        }
    }

    private NavigableSet<Integer> evenFrames(int playhead) {
        return IntStream.rangeClosed(-count, count)
                .mapToObj(step -> Math.max(0, playhead) + step * spacing)
                .filter(frame -> playhead >= 0 || frame > 0)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static NavigableSet<Integer> edges(Timeline timeline, Predicate<String> nodes) {
        return timeline.items().stream()
                .filter(item -> item.property().isPresent() && nodes.test(item.node()))
                .flatMap(item -> Stream.of(item.start(), item.span().passEnd(), item.end()))
                .map(time -> Times.frameReaching(time, timeline.fps()))
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
