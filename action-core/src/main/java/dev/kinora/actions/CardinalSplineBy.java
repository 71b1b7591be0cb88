package dev.kinora.actions;

import dev.kinora.engine.Vec2;
import java.util.List;

/** Moves a node through offsets from where it starts along a cardinal spline. It jumps to the first. */
public final class CardinalSplineBy extends Spline {

    /** Passes through the points over {@code duration} seconds. A tension of 0 is loose, and 1 makes straight lines. */
    public CardinalSplineBy(float duration, List<Vec2> points, float tension) {
        super(duration, points, tension, true);
    }

    @Override
    public CardinalSplineBy clone() {
        return alike(new CardinalSplineBy(getDuration(), points, tension));
    }

    /** Returns the way back, which retraces this one only if the first offset is zero. */
    @Override
    public CardinalSplineBy reverse() {
        return alike(new CardinalSplineBy(getDuration(), reversedPoints(), tension));
    }
}
