package dev.kinora.editor.edit.stage.paths;

import dev.kinora.editor.edit.stage.Axis;
import dev.kinora.editor.edit.stage.DragTarget;
import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeTree;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One drag of a path's handle: where it goes, by the pointer and what it snaps to. */
public final class HandleDrag {
    /** Another node's anchor on the stage. */
    public record Magnet(String node, Vec2 at) {}

    private final PathHandle handle;
    private final Matrix space;
    private final List<Magnet> magnets;

    /** The path's {@link MotionPath#space} in the pose must be invertible. */
    public HandleDrag(MotionPath path, PathHandle handle, Pose pose) {
        this.handle = handle;
        this.space = path.space(pose);
        boolean snaps = handle.kind() == PathHandle.Kind.END || handle.kind() == PathHandle.Kind.POINT;
        NodeTree nodes = pose.nodes();
        this.magnets = IntStream.range(0, snaps ? nodes.size() : 0)
                .filter(node -> (node < path.node() || node >= nodes.subtreeEnd(path.node())) && pose.isOnStage(node))
                .mapToObj(node -> new Magnet(nodes.get(node).id(), DraggedNodes.anchorOf(pose, node)))
                .toList();
    }

    public List<Magnet> magnets() {
        return magnets;
    }

    public Optional<Magnet> caught(DragTarget aim) {
        return aim.locked()
                ? Optional.empty()
                : aim.snap(magnets, Magnet::at, space.apply(handle.at()).plus(aim.offset()));
    }

    /** The handle's new place in the space of the node's parent. */
    public Vec2 place(DragTarget aim) {
        Axis axis = handle.kind() == PathHandle.Kind.APEX ? Axis.Y : Axis.BOTH;
        return caught(aim)
                .map(magnet -> space.inverse().orElseThrow().apply(magnet.at()))
                .orElseGet(() -> handle.at().plus(aim.carry(handle.at(), space, axis)));
    }
}
