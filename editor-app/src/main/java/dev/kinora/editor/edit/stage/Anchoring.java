package dev.kinora.editor.edit.stage;

import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.stream.IntStream;

/** Moves a node's anchor while its box, and so its children, stay where they are. */
public final class Anchoring {
    /** The corners, the middles of the sides, and the centre. */
    public static final List<Vec2> SNAP_POINTS = IntStream.range(0, 9)
            .mapToObj(i -> new Vec2(i % 3, Math.floorDiv(i, 3)).times(0.5f))
            .toList();

    private Anchoring() {}

    /** Maps anchor values to points of the stage. It cannot be inverted for a node that has no area. */
    public static Matrix box(DraggedNodes dragged) {
        Vec2 size = dragged.pose().size(dragged.primary());
        return dragged.pose().world(dragged.primary()).times(Matrix.scaling(size.x(), size.y()));
    }

    /** The primary node's anchor after a drag. Its {@link #box} must be invertible. */
    public static Vec2 byDrag(DraggedNodes dragged, DragInput input) {
        Matrix box = box(dragged);
        Vec2 start = dragged.pose().get(dragged.primary(), NodeFields.ANCHOR);
        Vec2 anchor = Rounding.sum(start, input.constrainedAxis(Axis.BOTH, box).toLocal(input.offset(), box));
        return input.snap(SNAP_POINTS, box::apply, box.apply(anchor)).orElse(anchor);
    }

    /** The position that keeps a node in place when it gets this anchor. */
    public static Vec2 positionFor(Pose pose, String id, Vec2 anchor) {
        int node = pose.nodes().indexOf(id);
        Vec2 shift = anchor.minus(pose.get(node, NodeFields.ANCHOR));
        Vec2 size = pose.size(node);
        Vec2 offset = pose.local(node).applyToOffset(new Vec2(shift.x() * size.x(), shift.y() * size.y()));
        return Rounding.sum(pose.position(node), offset);
    }
}
