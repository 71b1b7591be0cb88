package dev.kinora.editor.paint;

import dev.kinora.engine.Vec2;
import java.util.ArrayList;
import java.util.List;

/** The part of its box that a progress node shows: clockwise from twelve o'clock, on the unit square with y up. */
record Sector(float percent) {
    private static final Vec2 MIDDLE = new Vec2(0.5f, 0.5f);

    /** The polygon's corners. It reaches beyond the square, so that it cuts only along its two radii. */
    List<Vec2> outline() {
        List<Vec2> corners = new ArrayList<>(List.of(MIDDLE));
        for (float step = 0; step < percent; step += 12.5f) {
            corners.add(rim(step));
        }
        corners.add(rim(percent));
        return corners;
    }

    boolean contains(Vec2 point) {
        double turns = Math.atan2(point.x() - MIDDLE.x(), point.y() - MIDDLE.y()) / (2 * Math.PI);
        return (turns < 0 ? turns + 1 : turns) * 100 < percent;
    }

    private static Vec2 rim(float percent) {
        double angle = percent / 100.0 * 2 * Math.PI;
        return MIDDLE.plus(new Vec2((float) Math.sin(angle), (float) Math.cos(angle)));
    }
}
