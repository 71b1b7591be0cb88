package dev.kinora.editor.formats.code.creator;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the nodes on which the actions of one animation interact in a way that Creator's own tweens cannot play. */
final class CreatorConflicts {
    private final NodeTree tree;
    private final Set<String> movedByOthers = new HashSet<>();
    private final Set<String> hidden = new HashSet<>();
    private final Map<String, Boolean> hiddenRelatives = new HashMap<>();

    CreatorConflicts(NodeTree tree, AnimationSpec animation) {
        this.tree = tree;
        Set<String> resized = new HashSet<>();
        for (ResolvedAction action : ResolvedAction.allOf(animation)) {
            if (action.spec.writes(Property.VISIBILITY)) {
                hidden.add(action.node);
            } else if (action.spec.writes(Property.SIZE) || action.is(Catalog.ANIMATE)) {
                resized.add(action.node);
            }
        }
        resized.forEach(id ->
                tree.find(id).ifPresent(node -> node.children().forEach(child -> movedByOthers.add(child.id()))));
        Set<String> moved = new HashSet<>();
        animation.tracks().forEach(track -> addParallelMoves(moved, movedBy(ResolvedAction.of(track))));
    }

    /** Whether something else may move a node while one of its moves plays. */
    boolean isMovedByOthers(String id) {
        return movedByOthers.contains(id);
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

    private Set<String> movedBy(ResolvedAction action) {
        Set<String> moved = new HashSet<>();
        if (action.spec.writes(Property.POSITION)) {
            moved.add(action.node);
        }
        for (ResolvedAction child : action.children) {
            Set<String> inner = movedBy(child);
            if (action.is(Catalog.SPAWN)) {
                addParallelMoves(moved, inner);
            } else {
                moved.addAll(inner);
            }
        }
        if (action.is(Catalog.RUN_ACTION)) {
            movedByOthers.addAll(moved);
        }
        return moved;
    }

    private void addParallelMoves(Set<String> moved, Set<String> alongside) {
        for (String id : alongside) {
            if (!moved.add(id)) {
                movedByOthers.add(id);
            }
        }
    }
}
