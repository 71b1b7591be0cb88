package dev.kinora.editor.formats.conversion;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps the opacity that a progress node shows, which takes part in the cascade in Axmol alone. */
final class ProgressCascade {
    private static final int OPAQUE = 255;

    private ProgressCascade() {}

    /** For Axmol: turns cascading off where it does nothing in the preview, but would fade a progress node there. */
    static Document cut(Document document) {
        NodeTree nodes = document.nodes().mapAll(node -> {
            boolean reachesNothing = !node.children().isEmpty()
                    && node.children().stream().allMatch(child -> isProgress(child) && !passesOn(child));
            return reachesNothing ? node.with(NodeFields.CASCADE_OPACITY, false) : node;
        });
        for (int index = 0; index < nodes.size(); index++) {
            NodeSpec node = nodes.get(index);
            int parent = nodes.parentOf(index);
            boolean inherits = parent != NodeTree.NONE && passesOn(nodes.get(parent));
            if (isProgress(node) && node.get(NodeFields.CASCADE_OPACITY) && !(inherits && passesOn(node))) {
                nodes = nodes.update(node.id(), same -> same.with(NodeFields.CASCADE_OPACITY, false));
            }
        }
        return document.withNodes(nodes);
    }

    /** From Axmol: an opaque progress node that inherits the fades of one node alone gets those fades itself. */
    static Document copied(Document document) {
        Set<String> faded = document.animations().stream()
                .flatMap(animation -> ResolvedAction.allOf(animation).stream())
                .filter(action -> action.spec.writes(Property.OPACITY))
                .map(action -> action.node)
                .collect(Collectors.toSet());
        NodeTree nodes = document.nodes();
        Map<String, List<String>> inheritors = new HashMap<>();
        for (int index = 0; index < nodes.size(); index++) {
            NodeSpec node = nodes.get(index);
            if (isProgress(node) && isOpaque(node) && !faded.contains(node.id())) {
                List<NodeSpec> sources = nodes.fadingAncestorsOf(index).stream()
                        .filter(above -> faded.contains(above.id()) || !isOpaque(above))
                        .toList();
                if (sources.size() == 1 && isOpaque(sources.get(0))) {
                    inheritors
                            .computeIfAbsent(sources.get(0).id(), unused -> new ArrayList<>())
                            .add(node.id());
                }
            }
        }
        return inheritors.isEmpty() ? document : document.mapAnimations(animation -> withCopies(animation, inheritors));
    }

    private static AnimationSpec withCopies(AnimationSpec animation, Map<String, List<String>> inheritors) {
        return animation.mapTracks(track -> track.mapAction(top -> withCopies(top, track.target(), inheritors)));
    }

    private static ActionSpec withCopies(ActionSpec action, String node, Map<String, List<String>> inheritors) {
        if (!action.writes(Property.OPACITY) || !inheritors.containsKey(node)) {
            return action.mapChildren(child -> withCopies(child, action.nodeWithin(node), inheritors));
        }
        List<ActionSpec> fades = new ArrayList<>(List.of(action));
        inheritors
                .getOrDefault(node, List.of())
                .forEach(inheritor -> fades.add(ActionSpec.targeted(inheritor, action.withFreshIds())));
        return ActionSpec.spawn(fades);
    }

    private static boolean passesOn(NodeSpec node) {
        return node.get(NodeFields.CASCADE_OPACITY) && !node.children().isEmpty();
    }

    private static boolean isProgress(NodeSpec node) {
        return node.descriptor().keepsTintToItself();
    }

    private static boolean isOpaque(NodeSpec node) {
        return node.get(NodeFields.OPACITY) == OPAQUE;
    }
}
