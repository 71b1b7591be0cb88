package dev.kinora.editor.formats.code.gdx;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the actions whose result depends on which node is updated first. The preview goes by the order of the tracks
 * and scene2d by that of the tree, which shows only where one node's track acts on another node, or follows it.
 */
final class GdxNodeOrder {

    private final NodeTree tree;
    private final Map<String, Integer> trackOrder = new HashMap<>();
    private final Map<NodeProperty, Set<String>> owners = new HashMap<>();
    private final Map<NodeProperty, List<ActionSpec>> targetedWriters = new LinkedHashMap<>();
    final List<ActionSpec> affected = new ArrayList<>();

    GdxNodeOrder(NodeTree tree, AnimationSpec animation) {
        this.tree = tree;
        animation.tracks().forEach(track -> trackOrder.putIfAbsent(track.target(), trackOrder.size()));
        List<ResolvedAction> actions = ResolvedAction.allOf(animation);
        actions.forEach(this::note);
        for (ResolvedAction action : actions) {
            if (action.is(Catalog.FOLLOW)) {
                Set<String> movers = new HashSet<>(owners.getOrDefault(
                        new NodeProperty(action.spec.get(Fields.TARGET), Property.POSITION), Set.of()));
                movers.add(action.track.target());
                if (isReordered(movers)) {
                    affected.add(action.spec);
                }
            }
        }
        targetedWriters.forEach((written, writers) -> {
            if (isReordered(owners.getOrDefault(written, Set.of()))) {
                affected.addAll(writers);
            }
        });
    }

    private void note(ResolvedAction action) {
        String owner = action.track.target();
        boolean onOtherNode = !action.node.equals(owner);
        if (onOtherNode && (action.is(Catalog.RUN_ACTION) || action.is(Catalog.STOP_ACTION))) {
            affected.add(action.spec);
        }
        action.written().ifPresent(written -> {
            owners.computeIfAbsent(written, unused -> new HashSet<>()).add(owner);
            if (onOtherNode) {
                targetedWriters
                        .computeIfAbsent(written, unused -> new ArrayList<>())
                        .add(action.spec);
            }
        });
    }

    private boolean isReordered(Set<String> ids) {
        List<String> byTrack = ids.stream()
                .sorted(Comparator.comparing(id -> trackOrder.getOrDefault(id, 0)))
                .toList();
        return !byTrack.equals(
                byTrack.stream().sorted(Comparator.comparingInt(tree::indexOf)).toList());
    }
}
