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
    public static final List<Vec2> LANDMARKS = IntStream.range(0, 9)
            .mapToObj(i -> new Vec2(i % 3, Math.floorDiv(i, 3)).times(0.5f))
            .toList();

    private Anchoring() {}

    /** Takes anchors to the stage. It cannot be inverted for a node that has no area. */
    public static Matrix box(DraggedNodes held) {
        Vec2 size = held.pose().size(held.lead());
        return held.pose().world(held.lead()).times(Matrix.scaling(size.x(), size.y()));
    }

    /** The lead's anchor after a drag. Its {@link #box} must be invertible. */
    public static Vec2 dragged(DraggedNodes held, DragTarget aim) {
        Matrix box = box(held);
        Vec2 start = held.pose().get(held.lead(), NodeFields.ANCHOR);
        Vec2 anchor = Rounding.sum(start, aim.keptTo(Axis.BOTH, box).measure(aim.offset(), box));
        return aim.snap(LANDMARKS, box::apply, box.apply(anchor)).orElse(anchor);
    }

    /** The position with which a node stays in place under another anchor. */
    public static Vec2 positionFor(Pose pose, String id, Vec2 anchor) {
        int node = pose.nodes().indexOf(id);
        Vec2 shift = anchor.minus(pose.get(node, NodeFields.ANCHOR));
        Vec2 size = pose.size(node);
        Vec2 way = pose.local(node).applyToOffset(new Vec2(shift.x() * size.x(), shift.y() * size.y()));
        return Rounding.sum(pose.position(node), way);
    }
}
