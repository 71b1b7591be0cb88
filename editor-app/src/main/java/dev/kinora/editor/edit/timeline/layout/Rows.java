package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A timeline as rows: the nodes that move, in tree order, and then those that do not. */
public final class Rows {
    private final Timeline timeline;
    private final List<Row> rows = new ArrayList<>();
    private final Map<String, Integer> nodeRows = new HashMap<>();
    private final Map<Lane, Integer> laneRows = new HashMap<>();
    private final Set<Long> openGroups = new HashSet<>();

    public Rows(Timeline timeline, Folds folds) {
        this.timeline = timeline;
        Set<String> nodes = new LinkedHashSet<>();
        timeline.document().nodes().all().forEach(node -> nodes.add(node.id()));
        nodes.addAll(timeline.targets());
        Predicate<String> moves = node -> timeline.targets().contains(node) || isEmitter(node);
        nodes.stream().filter(moves).forEach(node -> addNode(node, folds));
        nodes.stream().filter(moves.negate()).forEach(node -> addNode(node, folds));
    }

    private void addNode(String node, Folds folds) {
        nodeRows.put(node, rows.size());
        List<Container> tracks = timeline.tracksOf(node);
        boolean folded = folds.isFolded(node) && !tracks.isEmpty();
        if (tracks.size() == 1 && !folded && !isEmitter(node)) {
            addLanes(Row.Kind.NODE, tracks.get(0), tracks, 0, folds);
            return;
        }
        rows.add(new Row(Row.Kind.NODE, node, tracks, null, 0, folded));
        if (!folded) {
            tracks.forEach(track -> addLanes(Row.Kind.TRACK, track, List.of(track), 1, folds));
        }
    }

    private void addLanes(Row.Kind head, Container container, List<Container> track, int depth, Folds folds) {
        String node = container.track().target();
        if (container.lanes().isEmpty()) {
            rows.add(new Row(head, node, track, null, depth, false));
        }
        for (Lane lane : container.lanes()) {
            laneRows.put(lane, rows.size());
            rows.add(new Row(lane.index() == 0 ? head : Row.Kind.LANE, node, track, lane, depth, false));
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
                .filter(spec -> spec.descriptor().uses(NodeFields.EFFECT))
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

    public boolean isOpen(long group) {
        return openGroups.contains(group);
    }

    /** The row of a node, or -1. */
    public int indexOf(String node) {
        return nodeRows.getOrDefault(node, -1);
    }

    /** The row that shows an item, or else the closed group or folded node that hides it. */
    public int indexOf(Item item) {
        Integer row = laneRows.get(item.lane());
        return row != null
                ? row
                : item.container()
                        .group()
                        .map(this::indexOf)
                        .orElseGet(() -> indexOf(item.track().target()));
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
                ids.addAll(row.trackIds());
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
