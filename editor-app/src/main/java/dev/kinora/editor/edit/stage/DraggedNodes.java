package dev.kinora.editor.edit.stage;

import dev.kinora.editor.edit.document.NodeEdits;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * The nodes that a drag changes, as they were when it began.
 *
 * @param nodes indices in the pose, at least one; the last is the primary node
 */
public record DraggedNodes(Pose pose, List<Integer> nodes) {
    /**
     * The selected nodes that can be dragged. That leaves out nodes that move with a selected ancestor, removed nodes,
     * and nodes whose parent is scaled to nothing, since a drag cannot be converted to its space.
     */
    public static Optional<DraggedNodes> of(Pose pose, Set<String> selected) {
        Set<String> outermost = NodeEdits.outermost(pose.nodes(), selected).stream()
                .map(NodeSpec::id)
                .collect(Collectors.toSet());
        List<Integer> nodes = selected.stream()
                .filter(outermost::contains)
                .map(pose.nodes()::indexOf)
                .filter(node -> canMove(pose, node))
                .toList();
        return nodes.isEmpty() ? Optional.empty() : Optional.of(new DraggedNodes(pose, nodes));
    }

    static boolean canMove(Pose pose, int node) {
        return pose.isOnStage(node)
                && pose.parentWorld(node).isInvertible()
                && PlaneGeometry.isFinite(pose.world(node).apply(Vec2.ZERO));
    }

    /** Where a node's anchor is on the stage. */
    public static Vec2 anchorOf(Pose pose, int node) {
        return pose.parentWorld(node).apply(pose.position(node));
    }

    /** The node that shows the handles. */
    public int primary() {
        return nodes.get(nodes.size() - 1);
    }

    public String primaryId() {
        return pose.nodes().get(primary()).id();
    }

    /** The primary node's anchor on the stage. */
    public Vec2 anchor() {
        return anchorOf(pose, primary());
    }

    /** Maps the space of the primary node's parent to the stage. */
    public Matrix parentSpace() {
        return pose.parentWorld(primary());
    }

    /** Maps the primary node's scaling axes, with its anchor as the origin, to the stage. */
    Matrix ownAxes() {
        Vec2 position = pose.position(primary());
        return parentSpace()
                .times(Matrix.ofNode(position, pose.rotation(primary()), new Vec2(1, 1), Vec2.ZERO, Vec2.ZERO));
    }

    /** A value for each node, by id. */
    Map<String, Vec2> valuesById(IntFunction<Vec2> value) {
        Map<String, Vec2> values = new LinkedHashMap<>();
        nodes.forEach(node -> values.put(pose.nodes().get(node).id(), value.apply(node)));
        return values;
    }
}
