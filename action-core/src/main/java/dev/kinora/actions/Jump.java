package dev.kinora.actions;

import dev.kinora.engine.Node;

/** Parabolic hops along a straight line. */
abstract class Jump extends StackingMove {
    final float height;
    final int jumps;
    float deltaX;
    float deltaY;

    Jump(float duration, float height, int jumps) {
        super(duration);
        this.height = height;
        this.jumps = ArgumentChecks.count("the number of jumps", jumps);
    }

    @Override
    protected final void onUpdate(Node target, float t) {
        float hop = (t * jumps) % 1;
        moveToOffset(target, deltaX * t, height * 4 * hop * (1 - hop) + deltaY * t);
    }
}
