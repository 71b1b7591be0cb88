package dev.kinora.editor.code;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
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
 * Finds the actions whose result depends on which node has its turn first. The preview goes by the order of the tracks
 * and scene2d by that of the tree, which shows only where one node's track acts on another node, or follows it.
 */
final class TurnOrder {
    /** One property of one node. */
    private record Slot(String node, Property property) {}

    private final NodeTree tree;
    private final Map<String, Integer> turns = new HashMap<>();
    private final Map<Slot, Set<String>> owners = new HashMap<>();
    private final Map<Slot, List<ActionSpec>> intruders = new LinkedHashMap<>();
    private final List<ActionSpec> affected = new ArrayList<>();

    TurnOrder(NodeTree tree, AnimationSpec animation) {
        this.tree = tree;
        for (Track track : animation.tracks()) {
            turns.putIfAbsent(track.target(), turns.size());
            Writes.forEach(track, (node, action) -> note(track.target(), node, action));
        }
        for (Track track : animation.tracks()) {
            Writes.forEach(track, (node, action) -> {
                if (action.is(Catalog.FOLLOW)) {
                    Set<String> movers = new HashSet<>(
                            owners.getOrDefault(new Slot(action.get(Fields.TARGET), Property.POSITION), Set.of()));
                    movers.add(track.target());
                    if (isReordered(movers)) {
                        affected.add(action);
                    }
                }
            });
        }
        intruders.forEach((slot, actions) -> {
            if (isReordered(owners.getOrDefault(slot, Set.of()))) {
                affected.addAll(actions);
            }
        });
    }

    List<ActionSpec> affected() {
        return affected;
    }

    private void note(String owner, String node, ActionSpec action) {
        if (!node.equals(owner) && (action.is(Catalog.RUN_ACTION) || action.is(Catalog.STOP_ACTION))) {
            affected.add(action);
        }
        action.type().writes().map(property -> new Slot(node, property)).ifPresent(slot -> {
            owners.computeIfAbsent(slot, unused -> new HashSet<>()).add(owner);
            if (!node.equals(owner)) {
                intruders.computeIfAbsent(slot, unused -> new ArrayList<>()).add(action);
            }
        });
    }

    private boolean isReordered(Set<String> ids) {
        List<String> byTurn = ids.stream()
                .sorted(Comparator.comparing(id -> turns.getOrDefault(id, 0)))
                .toList();
        return !byTurn.equals(
                byTurn.stream().sorted(Comparator.comparingInt(tree::indexOf)).toList());
    }
}
