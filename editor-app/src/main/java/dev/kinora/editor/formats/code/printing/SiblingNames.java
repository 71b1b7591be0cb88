package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Tells apart the siblings that share a name. */
public final class SiblingNames {
    private record Name(int parent, String name) {}

    private final NodeTree tree;
    private final int[] numbers;
    private final Set<Name> reordered = new HashSet<>();

    public SiblingNames(Document document) {
        tree = document.nodes();
        Set<String> moving = RestValues.nodesThatChange(document, Property.Z);
        numbers = new int[tree.size()];
        Map<Name, Integer> latest = new HashMap<>();
        for (int node = 0; node < tree.size(); node++) {
            Integer earlier = latest.put(nameOf(node), node);
            numbers[node] = earlier == null ? 1 : numbers[earlier] + 1;
            if (earlier != null
                    && (tree.get(earlier).get(NodeFields.Z) > tree.get(node).get(NodeFields.Z)
                            || moving.contains(tree.get(earlier).id())
                            || moving.contains(tree.get(node).id()))) {
                reordered.add(nameOf(node));
            }
        }
    }

    /** The node's place among its siblings of that name, from 1. */
    public int numberOf(int node) {
        return numbers[node];
    }

    /** Whether those places change when the engine sorts the children by z, as it does when it first draws them or after a SetZ. */
    public boolean changePlaces(int node) {
        return reordered.contains(nameOf(node));
    }

    /** Whether the path of names from the root leads to this node, taking the first child of each name. */
    public boolean isFoundByPath(int node) {
        return node == NodeTree.NONE
                || (numbers[node] == 1 && !changePlaces(node) && isFoundByPath(tree.parentOf(node)));
    }

    private Name nameOf(int node) {
        return new Name(tree.parentOf(node), tree.get(node).name());
    }
}
