package dev.kinora.actions;

import dev.kinora.engine.Vec2;
import java.util.List;

/** Moves a node through points along a spline of tension 0.5. It jumps to the first. */
public final class CatmullRomTo extends Spline {

    /** Passes through the points over {@code duration} seconds. */
    public CatmullRomTo(float duration, List<Vec2> points) {
        super(duration, points, CATMULL_ROM_TENSION, false);
    }

    @Override
    public CatmullRomTo clone() {
        return alike(new CatmullRomTo(getDuration(), points));
    }

    @Override
    public CatmullRomTo reverse() {
        return alike(new CatmullRomTo(getDuration(), reversedPoints()));
    }
}
