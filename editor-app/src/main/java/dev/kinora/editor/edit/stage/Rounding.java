package dev.kinora.editor.edit.stage;

import dev.kinora.engine.Vec2;
import java.util.Arrays;

/** Keeps dragged values as round as a person would type them, since they end up in files and in code. */
public final class Rounding {
    private static final double FINEST = 0.001;
    private static final double[] ROUND_STEPS = {1, 2, 5};

    private Rounding() {}

    /** The smallest of ..., 0.5, 1, 2, 5, 10, ... that spans a pixel, so that a drag can reach every multiple. */
    public static double stepAt(double pixelsPerUnit) {
        double pixel = 1 / pixelsPerUnit;
        double decade = Math.pow(10, Math.floor(Math.log10(pixel)));
        return Arrays.stream(ROUND_STEPS)
                .map(step -> step * decade)
                .filter(step -> step >= pixel * (1 - 1e-6))
                .findFirst()
                .orElse(10 * decade);
    }

    public static float toStep(double value, double step) {
        return (float) (Math.rint(value / step) * step);
    }

    public static Vec2 toStep(Vec2 pair, double step) {
        return new Vec2(toStep(pair.x(), step), toStep(pair.y(), step));
    }

    /** A pair rounded to thousandths, which removes floating-point error. */
    public static Vec2 tidy(Vec2 pair) {
        return toStep(pair, FINEST);
    }

    /**
     * Adds a change that is rounded to thousandths. A result very near a hundredth is rounded to it, and a coordinate
     * that does not change keeps its exact value.
     */
    public static Vec2 sum(Vec2 start, Vec2 change) {
        return new Vec2(sum(start.x(), change.x()), sum(start.y(), change.y()));
    }

    private static float sum(float start, float change) {
        float step = toStep(change, FINEST);
        float round = toStep(start + step, 10 * FINEST);
        return step != 0 && Math.abs(start + step - round) < 0.6 * FINEST ? round : start + step;
    }
}
