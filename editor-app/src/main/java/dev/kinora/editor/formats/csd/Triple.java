package dev.kinora.editor.formats.csd;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;

/** The value of a property that tweens: an opacity, a pair or a colour, with 0 in the parts that it does not need. */
record Triple(float x, float y, float z) {
    /** Studio writes four decimals, and often leaves 0.0001 where a value has not changed. */
    private static final float NOISE = 1.5e-4f;

    static Triple of(int opacity) {
        return new Triple(opacity, 0, 0);
    }

    static Triple of(Vec2 pair) {
        return new Triple(pair.x(), pair.y(), 0);
    }

    static Triple of(Rgb color) {
        return new Triple(color.red(), color.green(), color.blue());
    }

    Vec2 pair() {
        return new Vec2(x, y);
    }

    Rgb color() {
        return new Rgb((int) x, (int) y, (int) z);
    }

    Triple towards(Triple goal, float share) {
        return share == 1
                ? goal
                : new Triple(x + (goal.x - x) * share, y + (goal.y - y) * share, z + (goal.z - z) * share);
    }

    /** Each part cut to a byte, which wraps round as it does in the engine. */
    Triple asBytes() {
        return new Triple((int) x & 0xff, (int) y & 0xff, (int) z & 0xff);
    }

    /** Each part at Studio's own precision. */
    Triple rounded() {
        return new Triple(round(x), round(y), round(z));
    }

    private static float round(float part) {
        return (float) (Math.rint(part * 1e4) / 1e4);
    }

    boolean isNear(Triple other) {
        return Math.abs(x - other.x) < NOISE && Math.abs(y - other.y) < NOISE && Math.abs(z - other.z) < NOISE;
    }
}
