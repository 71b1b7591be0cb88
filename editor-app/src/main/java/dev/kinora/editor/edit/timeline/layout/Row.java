package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One row of the timeline. A node, a track and an open group each share their row with their first lane.
 *
 * @param tracks all the node's tracks in a node's row, else the one track that the row belongs to
 * @param subtreeTracks what the row's bar stands for: in a node's row also the tracks of all nodes below it
 * @param lane the lane that the row shows
 * @param depth how far the header is indented
 * @param parent whether this is the row of a node that has children
 */
public record Row(
        Kind kind,
        String node,
        List<Container> tracks,
        List<Container> subtreeTracks,
        @Nullable Lane lane,
        int depth,
        boolean folded,
        boolean parent) {
    /** What the header names. */
    public enum Kind {
        NODE,
        TRACK,
        GROUP,
        LANE
    }

    /** The track whose chips and buttons the header shows. */
    Optional<Container> headedTrack() {
        return (kind == Kind.NODE || kind == Kind.TRACK) && tracks.size() == 1
                ? Optional.of(tracks.get(0))
                : Optional.empty();
    }

    public List<Long> trackIds() {
        return tracks.stream().map(Container::id).toList();
    }

    public List<Long> subtreeTrackIds() {
        return subtreeTracks.stream().map(Container::id).toList();
    }

    /** The tracks that the header mutes and solos: the node's own, unless it shows only a bar. */
    public List<Long> switchedIds() {
        return lane == null ? subtreeTrackIds() : trackIds();
    }

    /** Whether some node below this one has blocks. */
    public boolean hasBlocksBelow() {
        return subtreeTracks.size() > tracks.size();
    }

    /** A parent always has room for its bar below its lane, so that no row moves when it gets a block. */
    double height() {
        return Layout.ROW_HEIGHT + (parent ? Layout.BAR_STRIP : 0);
    }

    /** When the first item of the subtree's tracks starts. */
    public double start() {
        return subtreeTracks.stream()
                .flatMap(track -> track.lanes().stream())
                .flatMap(each -> each.items().stream().limit(1))
                .mapToDouble(Item::start)
                .min()
                .orElse(0);
    }

    /** When the subtree's tracks end, counting one pass of an endless loop. */
    public double end() {
        return subtreeTracks.stream().mapToDouble(Row::endOf).max().orElse(0);
    }

    /** When a track ends, including an action started by {@code RunAction} that lasts longer. */
    static double endOf(Container track) {
        return lastItems(track).mapToDouble(Item::end).reduce(track.span().end(), Math::max);
    }

    public boolean isEndless() {
        return subtreeTracks.stream().anyMatch(Row::isEndless);
    }

    static boolean isEndless(Container track) {
        return track.span().endless()
                || lastItems(track).anyMatch(item -> item.span().endless());
    }

    private static Stream<Item> lastItems(Container track) {
        return track.lanes().stream()
                .map(Lane::items)
                .filter(items -> !items.isEmpty())
                .map(items -> items.get(items.size() - 1));
    }
}
