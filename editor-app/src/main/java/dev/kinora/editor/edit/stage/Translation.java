package dev.kinora.editor.edit.stage;

import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import java.util.Map;

/** Moves nodes together across the stage, whatever their parents do to the way. */
public final class Translation {
    private Translation() {}

    /** The positions after a drag. The axis is one of the lead's parent, so it changes one of the lead's two numbers. */
    public static Map<String, Vec2> dragged(DraggedNodes held, Axis axis, DragTarget aim) {
        Vec2 local = aim.carry(held.pose().position(held.lead()), held.space(), axis);
        return by(held, held.space().applyToOffset(local));
    }

    /** The positions that are this much further on the stage. */
    public static Map<String, Vec2> by(DraggedNodes held, Vec2 offset) {
        Pose pose = held.pose();
        return held.each(node -> Rounding.sum(pose.position(node), Axis.BOTH.measure(offset, pose.parentWorld(node))));
    }
}
