package dev.kinora;

import dev.kinora.engine.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiPredicate;

/** Where nodes stood when a {@code RemoveSelf} took them away: the latest for each target, so it cannot grow. */
final class Removals {
    private record Removal(String id, Node node, Node parent, int index) {}

    private final Deque<Removal> latestFirst = new ArrayDeque<>();

    /** Called just before the node leaves. */
    void note(String id, Node node) {
        Node parent = node.getParent();
        if (parent != null) {
            latestFirst.removeIf(removal -> removal.id.equals(id));
            latestFirst.addFirst(
                    new Removal(id, node, parent, parent.getChildren().indexOf(node)));
        }
    }

    /** Whether a node is one of those that are still away, or lies below one. */
    boolean isAway(Node node) {
        Node top = node;
        for (Node above = node.getParent(); above != null; above = above.getParent()) {
            top = above;
        }
        for (Removal removal : latestFirst) {
            if (removal.node == top) {
                return true;
            }
        }
        return false;
    }

    /** Puts the wanted nodes back among their siblings, unless the game has found them a place since. */
    void undo(BiPredicate<String, Node> wanted) {
        while (!latestFirst.isEmpty()) {
            Removal removal = latestFirst.removeFirst();
            if (removal.node.getParent() == null && wanted.test(removal.id, removal.node)) {
                removal.parent.addChildAtIndex(removal.node, removal.index);
            }
        }
    }
}
