package dev.kinora.editor.edit.stage;

import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import java.util.Map;

/** One drag of the ring. Each node turns about its own anchor, all the same way on the stage, and full turns count. */
public final class Rotation {
    private static final double LOCKED_STEP = 15;
    private static final double FREE_STEP = 0.1;

    private final DraggedNodes held;
    private double travelled;
    private double degrees;

    public Rotation(DraggedNodes held) {
        this.held = held;
    }

    /** The rotations after the pointer's latest move, which must be less than half a turn from the one before. */
    public Map<String, Vec2> dragged(DragTarget aim) {
        Pose pose = held.pose();
        travelled += Math.IEEEremainder(bearing(aim.to()) - bearing(aim.from()) - travelled, 360);
        float start = pose.rotation(held.lead()).x();
        degrees = aim.locked()
                ? Rounding.toStep(start + travelled, LOCKED_STEP) - start
                : Rounding.toStep(travelled, FREE_STEP);
        return held.each(node -> {
            boolean mirrored =
                    pose.parentWorld(node).determinant() * held.space().determinant() < 0;
            float turn = (float) (mirrored ? -degrees : degrees);
            return Rounding.sum(pose.rotation(node), new Vec2(turn, turn));
        });
    }

    /** How far the lead has turned, clockwise in its parent's space. */
    public double degrees() {
        return degrees;
    }

    /** The direction on the stage in which the point that was taken lies after a part of the turn. */
    public Vec2 direction(Vec2 taken, double part) {
        double angle = Math.toRadians(bearing(taken) + degrees * part);
        return held.space().applyToOffset(new Vec2((float) Math.sin(angle), (float) Math.cos(angle)));
    }

    /** Measured in the parent's space, so that what was taken stays on the line to the pointer under any parent. */
    private double bearing(Vec2 onStage) {
        Vec2 ray = Axis.BOTH.measure(onStage.minus(held.anchor()), held.space());
        return Math.toDegrees(Math.atan2(ray.x(), ray.y()));
    }
}
