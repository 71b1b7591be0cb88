package dev.kinora.editor.edit.document;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.SharedLists;
import java.util.List;

/** Chooses the node that a game passes as root. Only the sole top-level node can be that. */
public final class RootEdits {
    private RootEdits() {}

    public static boolean canBeRoot(NodeTree nodes, String id) {
        return nodes.roots().size() == 1 && nodes.get(0).id().equals(id);
    }

    /** Turns a node's {@code root} off, or on if it {@link #canBeRoot}. */
    public static Document mark(Document document, String id, boolean root) {
        boolean on = root && canBeRoot(document.nodes(), id);
        return document.updateNode(id, node -> node.with(NodeFields.ROOT, on));
    }

    /** Puts all the nodes in a new root at the origin, which changes neither the picture nor any target's path. */
    public static Document wrapAll(Document document) {
        NodeTree nodes = document.nodes();
        NodeSpec root = NewNodes.of(NodeKind.NODE, "root", nodes).with(NodeFields.ROOT, true);
        return document.withNodes(new NodeTree(List.of(root.withChildren(unmarked(nodes.roots())))));
    }

    static List<NodeSpec> unmarked(List<NodeSpec> subtrees) {
        return SharedLists.map(subtrees, top -> top.mapAll(node -> node.with(NodeFields.ROOT, false)));
    }
}
