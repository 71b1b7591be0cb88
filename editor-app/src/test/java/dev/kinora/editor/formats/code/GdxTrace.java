package dev.kinora.editor.formats.code;

import dev.kinora.editor.Traces;
import dev.kinora.internal.document.NodeTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a case plays on scene2d, beside the trace that it should play. */
final class GdxTrace {
    private static final float TOLERANCE = 0.01f;

    /** These run to 255 in a trace and to 1 on an actor. */
    private static final Set<String> CHANNELS = Set.of("opacity", "r", "g", "b");

    private final NodeTree nodes;
    private final Map<String, Integer> header = new HashMap<>();
    private final List<String[]> wanted;
    private final List<Map<String, Object>> played = new ArrayList<>();

    /** Plays the scene for a frame more than the trace has. */
    GdxTrace(CombinedCases.Entry entry, GdxScene scene) throws Exception {
        nodes = entry.document().nodes();
        List<String> rows = entry.trace().call();
        Stream.of(Traces.cells(rows.get(0))).forEach(column -> header.put(column, header.size()));
        wanted = rows.stream()
                .skip(1)
                .map(Traces::cells)
                .map(GdxTrace::withoutSounds)
                .toList();
        for (int frame = 0; frame <= wanted.size() / nodes.size(); frame++) {
            scene.tick(entry.tick(frame));
            nodes.all().forEach(node -> played.add(scene.columns(node.id())));
        }
    }

    /**
     * The first value that is not played within {@code slack} frames of its own. With any slack, events need not keep
     * their order, removed nodes may rest anywhere, and world points are passed over, since they mix several frames.
     */
    Optional<String> difference(int slack) {
        for (int row = 0; row < wanted.size(); row++) {
            boolean hasWorld = slack == 0 && !isSheared(row);
            for (String column : played.get(row).keySet()) {
                boolean counts = column.startsWith("world")
                        ? hasWorld
                        : slack == 0 || column.equals("attached") || !isRemoved(row);
                if (counts && !isPlayed(row, column, slack)) {
                    return Optional.of("frame %s, node %s: %s is %s, not %s"
                            .formatted(
                                    cell(row, "frame"),
                                    cell(row, "node"),
                                    column,
                                    played.get(row).get(column),
                                    cell(row, column)));
                }
            }
        }
        return Optional.empty();
    }

    private boolean isPlayed(int row, String column, int slack) {
        String cell = cell(row, column);
        for (int near = row - slack * nodes.size(); near <= row + slack * nodes.size(); near += nodes.size()) {
            Object value = near < 0 ? null : played.get(near).get(column);
            boolean agrees = (value instanceof Float number && !cell.isEmpty())
                    ? Math.abs(number - Float.parseFloat(cell)) / (CHANNELS.contains(column) ? 255 : 1) <= TOLERANCE
                    : cell.equals(value)
                            || (slack > 0
                                    && value instanceof String text
                                    && sorted(text).equals(sorted(cell)));
            if (agrees) {
                return true;
            }
        }
        return false;
    }

    private static List<String> sorted(String events) {
        return Stream.of(events.split("\\|", -1)).sorted().toList();
    }

    /** An actor has no skew and one angle, so the points of such a node and of its children lie elsewhere. */
    private boolean isSheared(int row) {
        int node = row % nodes.size();
        return Float.parseFloat(cell(row, "skewX")) != 0
                || Float.parseFloat(cell(row, "skewY")) != 0
                || !cell(row, "rotationX").equals(cell(row, "rotationY"))
                || (nodes.parentOf(node) != NodeTree.NONE && isSheared(row - node + nodes.parentOf(node)));
    }

    private boolean isRemoved(int row) {
        int node = row % nodes.size();
        return cell(row, "attached").equals("0")
                || (nodes.parentOf(node) != NodeTree.NONE && isRemoved(row - node + nodes.parentOf(node)));
    }

    private String cell(int row, String column) {
        return unquoted(wanted.get(row)[header.get(column)]);
    }

    /** A sound reaches no listener, so it is not among the events that a scene hears. */
    static String[] withoutSounds(String[] cells) {
        return Stream.of(cells)
                .map(cell -> cell.contains("sound:")
                        ? Stream.of(unquoted(cell).split("\\|", -1))
                                .filter(event -> !event.startsWith("sound:"))
                                .collect(Collectors.joining("|"))
                        : cell)
                .toArray(String[]::new);
    }

    static String unquoted(String cell) {
        return cell.startsWith("\"") ? cell.substring(1, cell.length() - 1).replace("\"\"", "\"") : cell;
    }
}
