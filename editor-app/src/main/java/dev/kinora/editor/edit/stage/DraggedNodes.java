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
 * The nodes that a handle changes, as they were when it was taken.
 *
 * @param nodes indices in the pose, at least one; the last carries the handles
 */
public record DraggedNodes(Pose pose, List<Integer> nodes) {
    /**
     * Holds the selected nodes, less those that go along with a selected ancestor, those that have been removed, and those
     * whose parent is squeezed flat, where no drag can be measured.
     */
    public static Optional<DraggedNodes> of(Pose pose, Set<String> selected) {
        Set<String> outermost = NodeEdits.outermost(pose.nodes(), selected).stream()
                .map(NodeSpec::id)
                .collect(Collectors.toSet());
        List<Integer> nodes = selected.stream()
                .filter(outermost::contains)
                .map(pose.nodes()::indexOf)
                .filter(node -> pose.isOnStage(node)
                        && pose.parentWorld(node).isInvertible()
                        && PlaneGeometry.isFinite(pose.world(node).apply(Vec2.ZERO)))
                .toList();
        return nodes.isEmpty() ? Optional.empty() : Optional.of(new DraggedNodes(pose, nodes));
    }

    /** Where a node's anchor is on the stage. */
    public static Vec2 anchorOf(Pose pose, int node) {
        return pose.parentWorld(node).apply(pose.position(node));
    }

    /** The node that carries the handles. */
    public int lead() {
        return nodes.get(nodes.size() - 1);
    }

    public String leadId() {
        return pose.nodes().get(lead()).id();
    }

    /** The lead's anchor on the stage. */
    public Vec2 anchor() {
        return anchorOf(pose, lead());
    }

    /** Takes the space of the lead's position to the stage. */
    public Matrix space() {
        return pose.parentWorld(lead());
    }

    /** Takes the axes along which the lead scales, from its anchor, to the stage. */
    Matrix ownAxes() {
        Vec2 position = pose.position(lead());
        double turnX = Math.toRadians(pose.rotation(lead()).x());
        double turnY = Math.toRadians(pose.rotation(lead()).y());
        return space().times(new Matrix(
                Math.cos(turnY), -Math.sin(turnY), Math.sin(turnX), Math.cos(turnX), position.x(), position.y()));
    }

    /** A value for each node, by id. */
    Map<String, Vec2> each(IntFunction<Vec2> value) {
        Map<String, Vec2> values = new LinkedHashMap<>();
        nodes.forEach(node -> values.put(pose.nodes().get(node).id(), value.apply(node)));
        return values;
    }
}
