package dev.kinora.editor.edit.stage.paths;

import dev.kinora.editor.edit.stage.Axis;
import dev.kinora.editor.edit.stage.DragInput;
import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeTree;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Works out where a dragged path handle goes, given the pointer and the anchors that it can snap to. */
public final class HandleDrag {
    /** Another node's anchor on the stage. */
    public record SnapAnchor(String node, Vec2 at) {}

    private final PathHandle handle;
    private final Matrix space;
    private final List<SnapAnchor> snapAnchors;

    /** The path's {@link MotionPath#space} in the pose must be invertible. */
    public HandleDrag(MotionPath path, PathHandle handle, Pose pose) {
        this.handle = handle;
        this.space = path.space(pose);
        boolean snaps = handle.kind() == PathHandle.Kind.END || handle.kind() == PathHandle.Kind.POINT;
        NodeTree nodes = pose.nodes();
        this.snapAnchors = IntStream.range(0, snaps ? nodes.size() : 0)
                .filter(node -> (node < path.node() || node >= nodes.subtreeEnd(path.node())) && pose.isOnStage(node))
                .mapToObj(node -> new SnapAnchor(nodes.get(node).id(), DraggedNodes.anchorOf(pose, node)))
                .toList();
    }

    public List<SnapAnchor> snapAnchors() {
        return snapAnchors;
    }

    public Optional<SnapAnchor> snappedAnchor(DragInput input) {
        return input.locked()
                ? Optional.empty()
                : input.snap(
                        snapAnchors, SnapAnchor::at, space.apply(handle.at()).plus(input.offset()));
    }

    /** The handle's new place in the space of the node's parent. */
    public Vec2 place(DragInput input) {
        Axis axis = handle.kind() == PathHandle.Kind.APEX ? Axis.Y : Axis.BOTH;
        return snappedAnchor(input)
                .map(anchor -> space.inverse().orElseThrow().apply(anchor.at()))
                .orElseGet(() -> handle.at().plus(input.displacement(handle.at(), space, axis)));
    }
}
