package dev.kinora.internal.spec;

import dev.kinora.engine.Vec2;

/** The value of a parameter: a number, which has equal parts, or a pair. */
public record ParameterValue(float x, float y, boolean pair) {
    public static ParameterValue of(float number) {
        return new ParameterValue(number, number, false);
    }

    public static ParameterValue of(Vec2 pair) {
        return new ParameterValue(pair.x(), pair.y(), true);
    }

    public Vec2 asPair() {
        return new Vec2(x, y);
    }
}
