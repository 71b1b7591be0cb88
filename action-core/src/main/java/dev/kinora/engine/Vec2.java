package dev.kinora.engine;

/**
 * A point, offset, size or other pair of floats. Y points up.
 *
 * @param x the horizontal part
 * @param y the vertical part
 */
public record Vec2(float x, float y) {
    /** The origin. */
    public static final Vec2 ZERO = new Vec2(0, 0);

    /** Turns a negative zero into zero, so that pairs that print alike are equal. */
    public Vec2 {
        x += 0f;
        y += 0f;
    }

    /** Returns the sum of this and {@code other}. */
    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    /** Returns this less {@code other}. */
    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    /** Returns this with both parts multiplied by {@code factor}. */
    public Vec2 times(float factor) {
        return new Vec2(x * factor, y * factor);
    }

    /** Returns the opposite offset. */
    public Vec2 negated() {
        return new Vec2(-x, -y);
    }
}
