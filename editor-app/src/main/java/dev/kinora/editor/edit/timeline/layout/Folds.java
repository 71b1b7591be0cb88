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
        }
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
        openGroups.clear();
        foldedBeforeSearch = null;
    }
}
