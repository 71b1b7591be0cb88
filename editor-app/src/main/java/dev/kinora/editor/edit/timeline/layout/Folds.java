package dev.kinora.editor.edit.timeline.layout;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** Which nodes are folded and which groups are open. At first, nodes are unfolded and groups are closed. */
public final class Folds {
    private final Set<String> foldedNodes = new HashSet<>();
    private final Set<Long> openGroups = new HashSet<>();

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
    }
}
