package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.document.NodeTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A timeline as rows, in the order of the node tree. Tracks whose node is missing come last. */
public final class Rows {
    private final Timeline timeline;
    private final List<Row> rows = new ArrayList<>();
    private final Map<String, Integer> nodeRows = new HashMap<>();
    private final Map<Lane, Integer> laneRows = new HashMap<>();
    private final Set<Long> openGroups = new HashSet<>();

    /** For a node inside a folded parent, the row of that parent. */
    private final Map<String, Integer> coveringRows = new HashMap<>();

    private final double[] tops;

    public Rows(Timeline timeline, Folds folds) {
        this(timeline, folds, node -> true);
    }

    /** With only the nodes that {@code shown} accepts, which must accept the ancestors of each too. */
    public Rows(Timeline timeline, Folds folds, Predicate<String> shown) {
        this.timeline = timeline;
        NodeTree nodes = timeline.document().nodes();
        addTree(nodes, folds, shown);
        for (String missing : timeline.targets()) {
            if (!nodes.contains(missing) && shown.test(missing)) {
                addNode(missing, timeline.tracksOf(missing), 0, false, folds);
            }
        }
        tops = new double[rows.size() + 1];
        for (int index = 0; index < rows.size(); index++) {
            tops[index + 1] = tops[index] + rows.get(index).height();
        }
    }

    private void addTree(NodeTree nodes, Folds folds, Predicate<String> shown) {
        // In tree order the tracks of a subtree lie together, so that each parent's are a slice of one list.
        List<Container> tracks = new ArrayList<>();
        int[] firstTrack = new int[nodes.size() + 1];
        for (int index = 0; index < nodes.size(); index++) {
            if (isFirstOfItsId(nodes, index)) {
                tracks.addAll(timeline.tracksOf(nodes.get(index).id()));
            }
            firstTrack[index + 1] = tracks.size();
        }
        int[] depths = new int[nodes.size()];
        int foldedUntil = 0;
        for (int index = 0; index < nodes.size(); index++) {
            String node = nodes.get(index).id();
            int parent = nodes.parentOf(index);
            int end = nodes.subtreeEnd(index);
            depths[index] = parent == NodeTree.NONE ? 0 : depths[parent] + 1;
            if (index < foldedUntil) {
                coveringRows.put(node, rows.size() - 1);
            } else if (isFirstOfItsId(nodes, index) && shown.test(node)) {
                addNode(
                        node,
                        tracks.subList(firstTrack[index], firstTrack[end]),
                        depths[index],
                        end > index + 1,
                        folds);
                foldedUntil = folds.isFolded(node) ? end : 0;
            }
        }
    }

    private static boolean isFirstOfItsId(NodeTree nodes, int index) {
        return nodes.indexOf(nodes.get(index).id()) == index;
    }

    private void addNode(String node, List<Container> subtreeTracks, int depth, boolean parent, Folds folds) {
        int first = rows.size();
        nodeRows.put(node, first);
        List<Container> tracks = timeline.tracksOf(node);
        boolean emitter = isEmitter(node);
        boolean folded = folds.isFolded(node) && (parent || emitter || !tracks.isEmpty());
        boolean lanesFolded = folds.hasFoldedLanes(node) && !tracks.isEmpty();
        if (emitter && !folded && (tracks.isEmpty() || lanesFolded)) {
            // The row for the first track is there from the start, so that no row moves when that comes.
            rows.add(new Row(Row.Kind.NODE, node, tracks, subtreeTracks, null, depth, false, parent));
            rows.add(new Row(Row.Kind.TRACK, node, tracks, tracks, null, depth + 1, lanesFolded, false));
            return;
        }
        folded |= lanesFolded;
        // With one lane and no blocks below, folding a parent need hide only its children.
        boolean laneIsAll = parent
                && subtreeTracks.size() == 1
                && subtreeTracks.get(0).lanes().size() == 1;
        if (tracks.size() == 1 && (!folded || laneIsAll) && !emitter) {
            addLanes(Row.Kind.NODE, tracks.get(0), tracks, depth, folds);
            rows.set(
                    first,
                    new Row(
                            Row.Kind.NODE,
                            node,
                            tracks,
                            subtreeTracks,
                            rows.get(first).lane(),
                            depth,
                            folded,
                            parent));
            return;
        }
        rows.add(new Row(Row.Kind.NODE, node, tracks, subtreeTracks, null, depth, folded, parent));
        if (!folded) {
            tracks.forEach(track -> addLanes(Row.Kind.TRACK, track, List.of(track), depth + 1, folds));
        }
    }

    private void addLanes(Row.Kind head, Container container, List<Container> track, int depth, Folds folds) {
        String node = container.track().target();
        if (container.lanes().isEmpty()) {
            rows.add(new Row(head, node, track, track, null, depth, false, false));
        }
        for (Lane lane : container.lanes()) {
            laneRows.put(lane, rows.size());
            rows.add(new Row(lane.index() == 0 ? head : Row.Kind.LANE, node, track, track, lane, depth, false, false));
            for (Item item : lane.items()) {
                if (item.kind() == Item.Kind.GROUP && folds.isOpen(item.id())) {
                    openGroups.add(item.id());
                    item.inside()
                            .filter(inside -> !inside.lanes().isEmpty())
                            .ifPresent(inside -> addLanes(Row.Kind.GROUP, inside, track, depth + 1, folds));
                }
            }
        }
    }

    private boolean isEmitter(String node) {
        return timeline.document()
                .nodes()
                .find(node)
                .filter(spec -> spec.descriptor().emits())
                .isPresent();
    }

    /** An emitter's own row shows when it emits, and its tracks lie below. */
    public boolean showsBursts(Row row) {
        return row.kind() == Row.Kind.NODE && !row.folded() && isEmitter(row.node());
    }

    public Timeline timeline() {
        return timeline;
    }

    public int size() {
        return rows.size();
    }

    public Row get(int index) {
        return rows.get(index);
    }

    /** The height of all the rows. */
    public double height() {
        return tops[size()];
    }

    /** How far below the first row another begins. Rows before the first and past the last count as plain ones. */
    double top(int index) {
        int nearest = Math.max(0, Math.min(index, size()));
        return tops[nearest] + (index - nearest) * Layout.ROW_HEIGHT;
    }

    /** The inverse of {@link #top}. */
    int indexAt(double y) {
        if (y < 0 || y >= height()) {
            return (y < 0 ? 0 : size()) + (int) Math.floor((y < 0 ? y : y - height()) / Layout.ROW_HEIGHT);
        }
        int found = Arrays.binarySearch(tops, y);
        return found >= 0 ? found : -found - 2;
    }

    /** The nodes that take more than one row, counting their children's, and have no blocks below them. A lone root is not one. */
    public List<String> innermostOfSeveralRows() {
        NodeTree nodes = timeline.document().nodes();
        boolean loneRoot = nodes.size() > 1 && nodes.subtreeEnd(0) == nodes.size();
        return rows.stream()
                .skip(loneRoot ? 1 : 0)
                .filter(row -> row.kind() == Row.Kind.NODE && !row.hasBlocksBelow())
                .filter(row -> row.parent() || (!row.tracks().isEmpty() && rowsOf(row.node()) > 1))
                .map(Row::node)
                .toList();
    }

    /** How many rows a node has, without those of its children. */
    int rowsOf(String node) {
        int first = indexOf(node);
        if (first < 0) {
            return 0;
        }
        int end = first + 1;
        while (end < size() && get(end).kind() != Row.Kind.NODE) {
            end++;
        }
        return end - first;
    }

    public boolean isOpen(long group) {
        return openGroups.contains(group);
    }

    /** The row of a node, or -1. */
    public int indexOf(String node) {
        return nodeRows.getOrDefault(node, -1);
    }

    /** The row of a node, or else of the folded parent that hides it. It is -1 for one that a search leaves out. */
    public int indexCovering(String node) {
        return coveringRows.getOrDefault(node, indexOf(node));
    }

    /** The row that shows an item, or else the closed group or folded node that hides it, or else -1. */
    public int indexOf(Item item) {
        Integer row = laneRows.get(item.lane());
        return row != null
                ? row
                : item.container()
                        .group()
                        .map(this::indexOf)
                        .orElseGet(() -> indexCovering(item.track().target()));
    }

    /** Whether the other rows have the same kinds and nodes in the same order, whatever their lanes hold. */
    public boolean linesUpWith(Rows other) {
        return size() == other.size()
                && IntStream.range(0, size())
                        .allMatch(i -> get(i).kind() == other.get(i).kind()
                                && get(i).node().equals(other.get(i).node()));
    }

    /** The ids of the items, and of the folded tracks, that some rows show in a stretch of time. */
    public List<Long> within(int firstRow, int lastRow, double from, double to) {
        List<Long> ids = new ArrayList<>();
        for (int index = Math.max(0, firstRow); index <= Math.min(lastRow, size() - 1); index++) {
            Row row = get(index);
            Lane lane = row.lane();
            if (lane != null) {
                lane.itemsBetween(from, to).stream()
                        .filter(item -> item.span().reach() >= from)
                        .forEach(item -> ids.add(item.id()));
            } else if (row.folded() && row.start() <= to && row.end() >= from) {
                ids.addAll(row.subtreeTrackIds());
            }
        }
        return ids;
    }

    /** The item before or after one in its lane. At the lane's end, the search goes on in the next row. */
    public Optional<Item> neighbour(Item from, int direction) {
        List<Item> items = from.lane().items();
        int next = items.indexOf(from) + direction;
        return next >= 0 && next < items.size()
                ? Optional.of(items.get(next))
                : nearest(indexOf(from) + direction, direction, direction > 0 ? 0 : timeline.length());
    }

    /** The item that starts nearest to a time, in the first row with items, searching up or down from a row. */
    public Optional<Item> nearest(int row, int direction, double time) {
        for (int index = row; index >= 0 && index < size(); index += direction) {
            Lane lane = get(index).lane();
            if (lane != null && !lane.items().isEmpty()) {
                return lane.items().stream().min(Comparator.comparingDouble(item -> Math.abs(item.start() - time)));
            }
        }
        return Optional.empty();
    }
}
