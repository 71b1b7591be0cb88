package dev.kinora.editor.edit.stage;

import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import java.util.Map;

/**
 * One drag of the rotation ring. Each node turns about its own anchor, all in the same direction on the stage. The
 * angle may go past a full turn.
 */
public final class Rotation {
    private static final double LOCKED_STEP = 15;
    private static final double FREE_STEP = 0.1;

    private final DraggedNodes dragged;
    private double travelled;
    private double degrees;

    public Rotation(DraggedNodes dragged) {
        this.dragged = dragged;
    }

    /** The rotations after the pointer's latest move, which must be less than half a turn from the one before. */
    public Map<String, Vec2> byDrag(DragInput input) {
        Pose pose = dragged.pose();
        travelled += Math.IEEEremainder(angleOf(input.to()) - angleOf(input.from()) - travelled, 360);
        float start = pose.rotation(dragged.primary()).x();
        degrees = input.locked()
                ? Rounding.toStep(start + travelled, LOCKED_STEP) - start
                : Rounding.toStep(travelled, FREE_STEP);
        return dragged.valuesById(node -> {
            boolean mirrored =
                    pose.parentWorld(node).determinant() * dragged.parentSpace().determinant() < 0;
            float turn = (float) (mirrored ? -degrees : degrees);
            return Rounding.sum(pose.rotation(node), new Vec2(turn, turn));
        });
    }

    /** How far the primary node has turned, clockwise in its parent's space. */
    public double degrees() {
        return degrees;
    }

    /** The direction on the stage from the anchor to the pressed point, after a fraction of the turn. */
    public Vec2 direction(Vec2 pressed, double fraction) {
        double angle = Math.toRadians(angleOf(pressed) + degrees * fraction);
        return dragged.parentSpace().applyToOffset(new Vec2((float) Math.sin(angle), (float) Math.cos(angle)));
    }

    /** Measured in the parent's space, so that the node follows the pointer under any parent transform. */
    private double angleOf(Vec2 onStage) {
        Vec2 ray = Axis.BOTH.toLocal(onStage.minus(dragged.anchor()), dragged.parentSpace());
        return Math.toDegrees(Math.atan2(ray.x(), ray.y()));
    }
}
