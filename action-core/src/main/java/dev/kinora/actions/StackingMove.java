package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.Node;

/** A move that keeps whatever else has moved the node meanwhile, so that several add up. */
abstract class StackingMove extends ActionInterval {
    private float startX;
    private float startY;
    private float previousX;
    private float previousY;

    StackingMove(float duration) {
        super(duration);
    }

    @Override
    protected void onStart(Node target) {
        startX = target.getPositionX();
        startY = target.getPositionY();
        previousX = startX;
        previousY = startY;
    }

    final void moveToOffset(Node target, float x, float y) {
        startX += target.getPositionX() - previousX;
        startY += target.getPositionY() - previousY;
        previousX = startX + x;
        previousY = startY + y;
        target.setPosition(previousX, previousY);
    }
}
