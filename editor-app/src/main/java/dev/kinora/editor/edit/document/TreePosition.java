package dev.kinora.editor.edit.document;

import dev.kinora.internal.document.NodeTree;
import org.jspecify.annotations.Nullable;

/**
 * A place in the node tree.
 *
 * @param parent the parent's id, or null at the top level
 * @param before the id of the sibling that will follow, or null at the end
 */
public record TreePosition(
        @Nullable String parent, @Nullable String before) {
    public static final TreePosition LAST_ROOT = new TreePosition(null, null);

    public static TreePosition inside(String parent) {
        return new TreePosition(parent, null);
    }

    public static TreePosition before(NodeTree nodes, String id) {
        return new TreePosition(parentOf(nodes, id), id);
    }

    public static TreePosition after(NodeTree nodes, String id) {
        int index = nodes.indexOf(id);
        int next = nodes.subtreeEnd(index);
        boolean hasNext = next < nodes.size() && nodes.parentOf(next) == nodes.parentOf(index);
        return new TreePosition(parentOf(nodes, id), hasNext ? nodes.get(next).id() : null);
    }

    /** This place or, since nothing may stand beside a root node, the nearer end of that node's children. */
    public TreePosition allowedIn(NodeTree nodes) {
        if (parent != null || nodes.rootNode().isEmpty()) {
            return this;
        }
        return before != null && nodes.size() > 1
                ? before(nodes, nodes.get(1).id())
                : inside(nodes.get(0).id());
    }

    private static @Nullable String parentOf(NodeTree nodes, String id) {
        int parent = nodes.parentOf(nodes.indexOf(id));
        return parent == NodeTree.NONE ? null : nodes.get(parent).id();
    }
}
