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

    /** Returns the opposite offset. A zero stays positive, so that the result equals the same pair typed in. */
    public Vec2 negated() {
        return ZERO.minus(this);
    }
}
