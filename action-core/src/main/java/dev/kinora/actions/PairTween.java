package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;

/** Takes a pair of floats in a straight line from its value at the start. Two on one property do not add up. */
abstract class PairTween extends ActionInterval {
    /** The pair that the action was created with: a goal, an offset or a factor. */
    final float x;

    final float y;

    float startX;
    float startY;

    PairTween(float duration, float x, float y) {
        super(duration);
        this.x = x;
        this.y = y;
    }

    /** Shortens a turn by a whole circle at most, as the engine does (actions-rotate-to-short-way). */
    static float shortWay(float degrees) {
        float turn = degrees > 180 ? degrees - 360 : degrees;
        return turn < -180 ? turn + 360 : turn;
    }
}
