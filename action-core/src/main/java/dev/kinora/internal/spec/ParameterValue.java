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

    /** A field's number or pair. A pair of equal parts is a number where the field takes either. */
    public static ParameterValue ofField(Field<?> field, Object value) {
        if (value instanceof Vec2 pair) {
            return field.kind() == FieldKind.NUMBER_OR_PAIR ? of(pair).shortest() : of(pair);
        }
        return of(((Number) value).floatValue());
    }

    /** This as a number if its parts are equal, and with no negative zero. */
    public ParameterValue shortest() {
        return new ParameterValue(x + 0f, y + 0f, x != y);
    }

    public Vec2 asPair() {
        return new Vec2(x, y);
    }
}
