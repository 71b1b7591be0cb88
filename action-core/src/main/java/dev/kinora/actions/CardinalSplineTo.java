package dev.kinora.actions;

import dev.kinora.engine.Vec2;
import java.util.List;

/** Moves a node through points along a cardinal spline. It jumps to the first. */
public final class CardinalSplineTo extends Spline {

    /** Passes through the points over {@code duration} seconds. A tension of 0 is loose, and 1 makes straight lines. */
    public CardinalSplineTo(float duration, List<Vec2> points, float tension) {
        super(duration, points, tension, false);
    }

    @Override
    public CardinalSplineTo clone() {
        return alike(new CardinalSplineTo(getDuration(), points, tension));
    }

    @Override
    public CardinalSplineTo reverse() {
        return alike(new CardinalSplineTo(getDuration(), reversedPoints(), tension));
    }
}
