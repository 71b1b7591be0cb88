package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A move through points along a cardinal spline, with the same time for each stretch. */
abstract class Spline extends ActionInterval {
    static final float CATMULL_ROM_TENSION = 0.5f;

    final List<Vec2> points;
    final float tension;

    private final boolean relative;
    private float startX;
    private float startY;
    private float previousX;
    private float previousY;
    private float driftX;
    private float driftY;

    Spline(float duration, List<Vec2> points, float tension, boolean relative) {
        super(duration);
        if (points.isEmpty()) {
            throw new IllegalArgumentException("a spline needs at least one point");
        }
        this.points = List.copyOf(points);
        this.tension = tension;
        this.relative = relative;
    }

    @Override
    protected final void onStart(Node target) {
        startX = target.getPositionX();
        startY = target.getPositionY();
        previousX = startX;
        previousY = startY;
        driftX = 0;
        driftY = 0;
    }

    @Override
    protected final void onUpdate(Node target, float t) {
        int last = points.size() - 1;
        float stretch = 1f / last;
        int i = t == 1 ? last : (int) (t / stretch);
        float u = t == 1 ? 1 : (t - stretch * i) / stretch;
        float u2 = u * u;
        float u3 = u2 * u;
        float s = (1 - tension) / 2;
        float w0 = s * (-u3 + 2 * u2 - u);
        float w1 = s * (-u3 + u2) + (2 * u3 - 3 * u2 + 1);
        float w2 = s * (u3 - 2 * u2 + u) + (-2 * u3 + 3 * u2);
        float w3 = s * (u3 - u2);
        Vec2 p0 = point(i - 1);
        Vec2 p1 = point(i);
        Vec2 p2 = point(i + 1);
        Vec2 p3 = point(i + 2);
        float x = p0.x() * w0 + p1.x() * w1 + p2.x() * w2 + p3.x() * w3;
        float y = p0.y() * w0 + p1.y() * w1 + p2.y() * w2 + p3.y() * w3;
        // The drift counts only in a tick in which something else moved the node (manager-stacked-spline-outlasts).
        if (target.getPositionX() != previousX || target.getPositionY() != previousY) {
            driftX += target.getPositionX() - previousX;
            driftY += target.getPositionY() - previousY;
            x += driftX;
            y += driftY;
        }
        previousX = relative ? x + startX : x;
        previousY = relative ? y + startY : y;
        target.setPosition(previousX, previousY);
    }

    final List<Vec2> reversedPoints() {
        List<Vec2> reversed = new ArrayList<>(points);
        Collections.reverse(reversed);
        if (!relative) {
            return reversed;
        }
        List<Vec2> offsets = new ArrayList<>(List.of(points.get(0).negated()));
        for (int i = 1; i < reversed.size(); i++) {
            offsets.add(offsets.get(i - 1).minus(reversed.get(i - 1).minus(reversed.get(i))));
        }
        return offsets;
    }

    private Vec2 point(int index) {
        return points.get(Math.max(0, Math.min(points.size() - 1, index)));
    }
}
