package dev.kinora.editor.formats.code.creator;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the nodes whose visibility Creator cannot keep apart from that of others, since it shows whole subtrees. */
final class CreatorVisibility {
    private final NodeTree tree;
    private final Set<String> hidden;
    private final Map<String, Boolean> hiddenRelatives = new HashMap<>();

    CreatorVisibility(NodeTree tree, AnimationSpec animation) {
        this.tree = tree;
        this.hidden = ResolvedAction.allOf(animation).stream()
                .filter(action -> action.spec.writes(Property.VISIBILITY))
                .map(action -> action.node)
                .collect(Collectors.toSet());
    }

    /** Whether an ancestor or a descendant of a node is ever hidden. */
    boolean hasHiddenRelative(String id) {
        return tree.contains(id)
                && hiddenRelatives.computeIfAbsent(id, unused -> {
                    int index = tree.indexOf(id);
                    return Stream.concat(
                                    tree.pathTo(index).stream(),
                                    tree.all().subList(index, tree.subtreeEnd(index)).stream())
                            .filter(node -> !node.id().equals(id))
                            .anyMatch(node -> hidden.contains(node.id()) || !node.get(NodeFields.VISIBLE));
                });
    }
}
