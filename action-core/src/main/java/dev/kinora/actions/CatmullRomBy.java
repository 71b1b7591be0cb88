package dev.kinora.actions;

import dev.kinora.engine.Vec2;
import java.util.List;

/** Moves a node through offsets from where it starts along a spline of tension 0.5. It jumps to the first. */
public final class CatmullRomBy extends Spline {

    /** Passes through the points over {@code duration} seconds. */
    public CatmullRomBy(float duration, List<Vec2> points) {
        super(duration, points, CATMULL_ROM_TENSION, true);
    }

    @Override
    public CatmullRomBy clone() {
        return alike(new CatmullRomBy(getDuration(), points));
    }

    /** Returns the way back, which retraces this one only if the first offset is zero. */
    @Override
    public CatmullRomBy reverse() {
        return alike(new CatmullRomBy(getDuration(), reversedPoints()));
    }
}
