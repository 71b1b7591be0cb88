package dev.kinora;

import dev.kinora.engine.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds targets below a root by their names. It remembers what it has seen, so it serves one play. */
final class NamePaths {
    private final @Nullable Node root;
    private final Map<String, List<String>> targets;
    private final Map<List<String>, Map<String, List<Node>>> childrenByPath = new HashMap<>();
    private final Map<List<String>, Integer> idCounts = new HashMap<>();
    private final Map<String, Integer> ranks = new HashMap<>();

    NamePaths(@Nullable Node root, Map<String, List<String>> targets) {
        this.root = root;
        this.targets = targets;
        targets.forEach((id, path) -> ranks.put(id, idCounts.merge(path, 1, Integer::sum) - 1));
    }

    /** Names need not be unique: targets that share a path take the nodes at it in order, if there are just as many. */
    Node find(String id) {
        if (root == null) {
            throw unbound(id, "the animator has no root to look under");
        }
        List<String> path = targets.getOrDefault(id, List.of());
        List<Node> found = at(root, path);
        int wanted = idCounts.getOrDefault(path, 0);
        if (found.size() == wanted) {
            return found.get(ranks.getOrDefault(id, 0));
        }
        String place = " at " + String.join("/", path);
        throw unbound(
                id,
                found.isEmpty()
                        ? "the root has no node" + place
                        : "it is ambiguous, since the nodes" + place + " number " + found.size() + " in the game and "
                                + wanted + " in the file");
    }

    private List<Node> at(Node top, List<String> path) {
        List<Node> found = List.of(top);
        for (int depth = 0; depth < path.size(); depth++) {
            List<Node> parents = found;
            found = childrenByPath
                    .computeIfAbsent(path.subList(0, depth), unused -> childrenByName(parents))
                    .getOrDefault(path.get(depth), List.of());
        }
        return found;
    }

    private static Map<String, List<Node>> childrenByName(List<Node> parents) {
        return parents.stream()
                .flatMap(parent -> parent.getChildren().stream())
                .collect(Collectors.groupingBy(Node::getName));
    }

    private static IllegalStateException unbound(String id, String cause) {
        return new IllegalStateException(
                "cannot find the target \"" + id + "\": " + cause + "; hand it over with bind(\"" + id + "\", node)");
    }
}
