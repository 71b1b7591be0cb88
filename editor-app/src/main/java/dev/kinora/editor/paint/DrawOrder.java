package dev.kinora.editor.paint;

import dev.kinora.editor.playback.Pose;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The order in which the engine draws nodes. */
public final class DrawOrder {
    private DrawOrder() {}

    /** The indices of the nodes that are on the stage and not hidden, from the back to the front. */
    static int[] of(Pose pose) {
        IntStream.Builder order = IntStream.builder();
        for (int root : byZ(pose.nodes(), 0, pose.nodes().size())) {
            visit(pose, root, order);
        }
        return order.build().toArray();
    }

    private static void visit(Pose pose, int node, IntStream.Builder order) {
        if (!pose.isVisible(node) || !pose.isAttached(node)) {
            return;
        }
        NodeTree nodes = pose.nodes();
        List<Integer> children = byZ(nodes, node + 1, nodes.subtreeEnd(node));
        int next = 0;
        while (next < children.size() && nodes.get(children.get(next)).get(NodeFields.Z) < 0) {
            visit(pose, children.get(next++), order);
        }
        order.add(node);
        while (next < children.size()) {
            visit(pose, children.get(next++), order);
        }
    }

    /** The siblings in a range of indices, from the back to the front. Ties stay in document order. */
    public static List<Integer> byZ(NodeTree nodes, int first, int end) {
        List<Integer> siblings = new ArrayList<>();
        for (int node = first; node < end; node = nodes.subtreeEnd(node)) {
            siblings.add(node);
        }
        siblings.sort(Comparator.comparingInt(node -> nodes.get(node).get(NodeFields.Z)));
        return siblings;
    }
}
