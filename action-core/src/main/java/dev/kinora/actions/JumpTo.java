package dev.kinora.actions;

import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;

/** Moves a node to a point in parabolic hops. It has no reverse. */
public final class JumpTo extends Jump {
    private final Vec2 position;

    /** Moves to {@code position} in {@code jumps} hops of {@code height} over {@code duration} seconds. */
    public JumpTo(float duration, Vec2 position, float height, int jumps) {
        super(duration, height, jumps);
        this.position = position;
    }

    @Override
    protected void onStart(Node target) {
        super.onStart(target);
        deltaX = position.x() - target.getPositionX();
        deltaY = position.y() - target.getPositionY();
    }

    @Override
    public JumpTo clone() {
        return alike(new JumpTo(getDuration(), position, height, jumps));
    }
}
