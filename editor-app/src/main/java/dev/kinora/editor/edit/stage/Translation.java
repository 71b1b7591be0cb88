package dev.kinora.editor.edit.stage;

import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import java.util.Map;

/** Moves nodes by one offset on the stage, whatever their parents' transforms are. */
public final class Translation {
    private Translation() {}

    /** The positions after a drag. The axis is taken in the space of the primary node's parent. */
    public static Map<String, Vec2> byDrag(DraggedNodes dragged, Axis axis, DragInput input) {
        Vec2 local = input.displacement(dragged.pose().position(dragged.primary()), dragged.parentSpace(), axis);
        return by(dragged, dragged.parentSpace().applyToOffset(local));
    }

    /** The positions after a move by an offset on the stage. */
    public static Map<String, Vec2> by(DraggedNodes dragged, Vec2 offset) {
        Pose pose = dragged.pose();
        return dragged.valuesById(
                node -> Rounding.sum(pose.position(node), Axis.BOTH.toLocal(offset, pose.parentWorld(node))));
    }
}
