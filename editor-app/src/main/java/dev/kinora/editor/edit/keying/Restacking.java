package dev.kinora.editor.edit.keying;

import dev.kinora.editor.playback.Pose;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.math.DrawOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the z values that move a node among its siblings. */
public final class Restacking {
    private Restacking() {}

    /**
     * The new z by id, for the node and any siblings that must make room; empty if the node cannot move. No two that it
     * changes tie, and it takes no node behind a parent that would cover it.
     *
     * @param places how far to move towards the front; the move stops at either end
     */
    public static Map<String, Integer> move(Pose pose, String id, int places) {
        NodeTree nodes = pose.nodes();
        int node = nodes.indexOf(id);
        int parent = nodes.parentOf(node);
        List<Integer> order = new ArrayList<>(DrawOrder.backToFront(nodes.childrenOf(parent), pose::z, pose::arrival));
        int from = order.indexOf(node);
        int to = (int) Math.max(0, Math.min(order.size() - 1, (long) from + places));
        Map<String, Integer> changed = new LinkedHashMap<>();
        if (to == from) {
            return changed;
        }
        order.remove(from);
        int z;
        if (to > 0) {
            z = pose.z(order.get(to - 1)) + 1;
        } else {
            int hindmost = pose.z(order.get(0));
            boolean covers =
                    parent != NodeTree.NONE && nodes.get(parent).descriptor().draws();
            z = hindmost == 0 && covers ? 0 : hindmost - 1;
        }
        if (z != pose.z(node)) {
            changed.put(id, z);
        }
        for (int next = to; next < order.size() && pose.z(order.get(next)) <= z; next++) {
            changed.put(nodes.get(order.get(next)).id(), ++z);
        }
        return changed;
    }
}
