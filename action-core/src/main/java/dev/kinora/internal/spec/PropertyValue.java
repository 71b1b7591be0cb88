package dev.kinora.internal.spec;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/** A number, a pair or a colour as three plain numbers, so that one formula serves every property. */
public record PropertyValue(double x, double y, double z) {
    public static final PropertyValue ZERO = new PropertyValue(0, 0, 0);
    public static final PropertyValue ONE = new PropertyValue(1, 1, 1);

    private static final double TURN = 360;

    /** The significant digits that a computed value keeps. The rest is the noise of floats. */
    private static final MathContext DIGITS = new MathContext(7);

    public static PropertyValue of(Object value) {
        if (value instanceof Vec2 pair) {
            return new PropertyValue(decimal(pair.x()), decimal(pair.y()), 0);
        } else if (value instanceof Rgb color) {
            return new PropertyValue(color.red(), color.green(), color.blue());
        } else if (value instanceof RgbDelta change) {
            return new PropertyValue(change.red(), change.green(), change.blue());
        }
        return new PropertyValue(decimal(((Number) value).floatValue()), 0, 0);
    }

    /** Takes a pair's floats exactly, whereas {@link #of} takes the short decimals that they stand for. */
    public static PropertyValue ofFloats(Vec2 pair) {
        return new PropertyValue(pair.x(), pair.y(), 0);
    }

    /** The goal or the change that an action states. That of a spline is its last point. */
    public static PropertyValue statedBy(ActionSpec action) {
        Object value = action.type()
                .endField()
                .<Object>map(action::get)
                .orElseGet(() -> action.type().fixedGoal().orElse(0));
        return of(value instanceof List<?> points ? points.get(points.size() - 1) : value);
    }

    /** Where an action leaves its property when it starts from this value. */
    public PropertyValue after(ActionSpec action) {
        PropertyValue stated = statedBy(action);
        if (action.type().isRelative()) {
            return action.type().writes().orElseThrow().after(this, stated);
        }
        return action.is(Trait.SHORT_WAY) ? wound().plus(stated.turnFrom(this)) : stated;
    }

    private static double decimal(float number) {
        return Double.parseDouble(Float.toString(number));
    }

    public PropertyValue plus(PropertyValue other) {
        return new PropertyValue(x + other.x, y + other.y, z + other.z);
    }

    public PropertyValue minus(PropertyValue other) {
        return plus(other.times(-1));
    }

    public PropertyValue times(double factor) {
        return new PropertyValue(x * factor, y * factor, z * factor);
    }

    /** The product of two scales. */
    public PropertyValue times(PropertyValue scale) {
        return new PropertyValue(x * scale.x, y * scale.y, 0);
    }

    /** The quotient of two scales, or nothing if a part of the divisor is zero. */
    public Optional<PropertyValue> over(PropertyValue scale) {
        return scale.x == 0 || scale.y == 0
                ? Optional.empty()
                : Optional.of(new PropertyValue(x / scale.x, y / scale.y, 0));
    }

    /** The point that lies that part of the way to a goal. */
    public PropertyValue towards(PropertyValue goal, double part) {
        return plus(goal.minus(this).times(part));
    }

    /** To three decimals, for a distance or an angle that comes of played frames. */
    public PropertyValue rounded() {
        return map(part -> Math.rint(part * 1e3) / 1e3);
    }

    /** To four decimals, for a scale that comes of played frames. */
    public PropertyValue roundedScale() {
        return map(part -> Math.rint(part * 1e4) / 1e4);
    }

    /** These angles less their whole turns. */
    public PropertyValue wound() {
        return map(degrees -> degrees % TURN);
    }

    /** How far the engine turns to reach these angles: the short way round. */
    public PropertyValue turnFrom(PropertyValue start) {
        return minus(start.wound())
                .map(degrees -> Math.abs(degrees) > TURN / 2 ? degrees - Math.copySign(TURN, degrees) : degrees);
    }

    /** 1 in each component that differs from the other's, and 0 in the rest. */
    public PropertyValue differsFrom(PropertyValue other) {
        return minus(other).map(difference -> difference == 0 ? 0 : 1);
    }

    /** These components where {@code chosen} is not 0, and the other's in the rest. */
    public PropertyValue where(PropertyValue chosen, PropertyValue other) {
        return new PropertyValue(chosen.x == 0 ? other.x : x, chosen.y == 0 ? other.y : y, chosen.z == 0 ? other.z : z);
    }

    /** The size of the largest component. */
    public double largest() {
        return Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
    }

    public double dot(PropertyValue other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public PropertyValue map(DoubleUnaryOperator change) {
        return new PropertyValue(change.applyAsDouble(x), change.applyAsDouble(y), change.applyAsDouble(z));
    }

    /** Each component cut to a byte, which wraps round as it does in the engine. */
    public PropertyValue asBytes() {
        return map(part -> (int) part & 0xff);
    }

    public Rgb color() {
        return new Rgb(whole(x, 0, 255), whole(y, 0, 255), whole(z, 0, 255));
    }

    /** The nearest floats, whereas {@link #pair} first rounds to seven digits. */
    public Vec2 floats() {
        return new Vec2((float) x, (float) y);
    }

    public Vec2 pair() {
        return new Vec2(stored(x), stored(y));
    }

    /** The action with this as the value of a field, brought within what the field can hold. */
    public <T> ActionSpec into(ActionSpec action, Field<T> field) {
        Object value = switch (field.kind()) {
            case PAIR, NUMBER_OR_PAIR -> pair();
            case INTEGER -> whole(x, field.min(), field.max());
            case COLOR -> color();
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
