package dev.kinora.actions;

import dev.kinora.engine.Vec2;

/** Moves a node by an offset in parabolic hops. */
public final class JumpBy extends Jump {

    /** Moves by {@code delta} in {@code jumps} hops of {@code height} over {@code duration} seconds. */
    public JumpBy(float duration, Vec2 delta, float height, int jumps) {
        super(duration, height, jumps);
        deltaX = delta.x();
        deltaY = delta.y();
    }

    @Override
    public JumpBy clone() {
        return alike(new JumpBy(getDuration(), new Vec2(deltaX, deltaY), height, jumps));
    }

    @Override
    public JumpBy reverse() {
        return alike(new JumpBy(getDuration(), new Vec2(deltaX, deltaY).negated(), height, jumps));
    }
}
