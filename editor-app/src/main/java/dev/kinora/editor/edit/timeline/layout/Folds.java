package dev.kinora.editor.edit.timeline.layout;

import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which nodes are folded and which groups are open. At first, nodes are unfolded and groups are closed. */
public final class Folds {
    private final Set<String> foldedNodes = new HashSet<>();
    private final Set<String> foldedLanes = new HashSet<>();
    private final Set<Long> openGroups = new HashSet<>();

    private @Nullable Set<String> foldedBeforeSearch;

    public boolean isFolded(String node) {
        return foldedNodes.contains(node);
    }

    public void setFolded(Collection<String> nodes, boolean folded) {
        if (folded) {
            foldedNodes.addAll(nodes);
        } else {
            foldedNodes.removeAll(nodes);
            foldedLanes.removeAll(nodes);
        }
    }

    /** Folds the nodes, or unfolds them if all show a folded bar. */
    public void toggle(Collection<String> nodes) {
        setFolded(nodes, !nodes.stream().allMatch(node -> isFolded(node) || hasFoldedLanes(node)));
    }

    /** Whether a node's own lanes show as one bar, while its children keep their rows. */
    boolean hasFoldedLanes(String node) {
        return foldedLanes.contains(node);
    }

    /**
     * Follows an edit. Where a node's first blocks would push other rows down, its lanes are folded. They unfold when it
     * gets a further block, which is to be seen.
     */
    public void keepRowsInPlace(Timeline before, Timeline after) {
        foldedLanes.removeIf(node -> after.tracksOf(node).isEmpty() || blocksOf(after, node) > blocksOf(before, node));
        List<String> started = after.targets().stream()
                .filter(node -> before.tracksOf(node).isEmpty()
                        && before.document().nodes().contains(node))
                .toList();
        if (started.isEmpty()) {
            return;
        }
        Rows old = new Rows(before, this);
        Rows grown = new Rows(after, this);
        started.stream()
                .filter(node -> grown.rowsOf(node) > old.rowsOf(node))
                .filter(node -> old.indexOf(node) + old.rowsOf(node) < old.size())
                .forEach(foldedLanes::add);
    }

    private static long blocksOf(Timeline timeline, String node) {
        return timeline.tracksOf(node).stream()
                .flatMap(track -> track.lanes().stream())
                .flatMap(lane -> lane.items().stream())
                .filter(item -> !item.isHold())
                .count();
    }

    /** Forgets what {@link #keepRowsInPlace} has folded, which holds for one animation only. */
    public void unfoldLanes() {
        foldedLanes.clear();
    }

    /** Unfolds all that lies above some nodes, and returns whether any of that was folded. */
    public boolean unfoldAbove(NodeTree tree, Collection<String> nodes) {
        Set<String> parents = nodes.stream()
                .filter(tree::contains)
                .flatMap(node -> tree.pathTo(tree.parentOf(tree.indexOf(node))).stream())
                .map(NodeSpec::id)
                .collect(Collectors.toSet());
        return foldedNodes.removeAll(parents);
    }

    /** Unfolds the way to what a search has found, until {@link #endSearch()}. */
    public void showFound(NodeTree tree, Collection<String> found) {
        if (foldedBeforeSearch == null) {
            foldedBeforeSearch = Set.copyOf(foldedNodes);
        }
        unfoldAbove(tree, found);
    }

    public void endSearch() {
        if (foldedBeforeSearch != null) {
            foldedNodes.clear();
            foldedNodes.addAll(foldedBeforeSearch);
            foldedBeforeSearch = null;
        }
    }

    /** Folds the lanes of nodes without children. If those are folded it folds the parents, and after that unfolds all. */
    public void foldFurther(Timeline timeline) {
        List<String> parents = timeline.document().nodes().all().stream()
                .filter(node -> !node.children().isEmpty())
                .map(NodeSpec::id)
                .toList();
        Set<String> leaves = new HashSet<>(timeline.targets());
        parents.forEach(leaves::remove);
        if (!foldedNodes.addAll(leaves) && !foldedNodes.addAll(parents)) {
            foldedNodes.clear();
            foldedLanes.clear();
        }
    }

    public boolean isOpen(long group) {
        return openGroups.contains(group);
    }

    public void toggleGroup(long group) {
        if (!openGroups.add(group)) {
            openGroups.remove(group);
        }
    }

    public void clear() {
        foldedNodes.clear();
        foldedLanes.clear();
        openGroups.clear();
        foldedBeforeSearch = null;
    }
}
