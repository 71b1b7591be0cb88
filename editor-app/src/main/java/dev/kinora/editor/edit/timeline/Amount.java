package dev.kinora.editor.edit.timeline;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.RgbDelta;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/** A number, a pair or a colour as three plain numbers, so that one formula serves every property. */
public record Amount(double x, double y, double z) {
    public static final Amount ZERO = new Amount(0, 0, 0);
    public static final Amount ONE = new Amount(1, 1, 1);

    private static final double TURN = 360;

    /** The significant digits that a computed value keeps. The rest is the noise of floats. */
    private static final MathContext DIGITS = new MathContext(7);

    public static Amount of(Object value) {
        if (value instanceof Vec2 pair) {
            return new Amount(decimal(pair.x()), decimal(pair.y()), 0);
        } else if (value instanceof Rgb color) {
            return new Amount(color.red(), color.green(), color.blue());
        } else if (value instanceof RgbDelta change) {
            return new Amount(change.red(), change.green(), change.blue());
        }
        return new Amount(decimal(((Number) value).floatValue()), 0, 0);
    }

    private static double decimal(float number) {
        return Double.parseDouble(Float.toString(number));
    }

    public Amount plus(Amount other) {
        return new Amount(x + other.x, y + other.y, z + other.z);
    }

    public Amount minus(Amount other) {
        return plus(other.times(-1));
    }

    public Amount times(double factor) {
        return new Amount(x * factor, y * factor, z * factor);
    }

    /** The product of two scales. */
    public Amount times(Amount scale) {
        return new Amount(x * scale.x, y * scale.y, 0);
    }

    /** The quotient of two scales, or nothing if a part of the divisor is zero. */
    public Optional<Amount> over(Amount scale) {
        return scale.x == 0 || scale.y == 0 ? Optional.empty() : Optional.of(new Amount(x / scale.x, y / scale.y, 0));
    }

    /** The point that lies that part of the way to a goal. */
    public Amount towards(Amount goal, double part) {
        return plus(goal.minus(this).times(part));
    }

    /** To three decimals, for a distance or an angle that comes of played frames. */
    public Amount rounded() {
        return map(part -> Math.rint(part * 1e3) / 1e3);
    }

    /** To four decimals, for a scale that comes of played frames. */
    public Amount roundedScale() {
        return map(part -> Math.rint(part * 1e4) / 1e4);
    }

    /** These angles less their whole turns. */
    public Amount wound() {
        return map(degrees -> degrees % TURN);
    }

    /** How far the engine turns to reach these angles: the short way round. */
    public Amount turnFrom(Amount start) {
        return minus(start.wound())
                .map(degrees -> Math.abs(degrees) > TURN / 2 ? degrees - Math.copySign(TURN, degrees) : degrees);
    }

    /** 1 in each component that differs from the other's, and 0 in the rest. */
    public Amount differsFrom(Amount other) {
        return minus(other).map(difference -> difference == 0 ? 0 : 1);
    }

    /** These components where {@code chosen} is not 0, and the other's in the rest. */
    public Amount where(Amount chosen, Amount other) {
        return new Amount(chosen.x == 0 ? other.x : x, chosen.y == 0 ? other.y : y, chosen.z == 0 ? other.z : z);
    }

    /** The size of the largest component. */
    public double largest() {
        return Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
    }

    public double dot(Amount other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Amount map(DoubleUnaryOperator change) {
        return new Amount(change.applyAsDouble(x), change.applyAsDouble(y), change.applyAsDouble(z));
    }

    public Vec2 pair() {
        return new Vec2(stored(x), stored(y));
    }

    /** The action with this as the value of a field, brought within what the field can hold. */
    public <T> ActionSpec into(ActionSpec action, Field<T> field) {
        Object value = switch (field.kind()) {
            case PAIR, NUMBER_OR_PAIR -> pair();
            case INTEGER -> whole(x, field.min(), field.max());
            case COLOR -> new Rgb(whole(x, 0, 255), whole(y, 0, 255), whole(z, 0, 255));
            case COLOR_DELTA ->
                new RgbDelta(
                        whole(x, field.min(), field.max()),
                        whole(y, field.min(), field.max()),
                        whole(z, field.min(), field.max()));
            default -> stored(x);
        };
        return action.with(field, field.cast(value));
    }

    private static int whole(double number, double least, double most) {
        return (int) Math.rint(Math.max(least, Math.min(most, number)));
    }

    /** Some curves lead to NaN, which no file can hold. */
    private static float stored(double number) {
        return Float.isFinite((float) number)
                ? BigDecimal.valueOf(number).round(DIGITS).floatValue()
                : 0;
    }
}
