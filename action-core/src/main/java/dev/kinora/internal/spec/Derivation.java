package dev.kinora.internal.spec;

import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a derived value is worked out: source x {@code times} + {@code plus}, in floats, for each component.
 *
 * @param name the parameter's name, or what the file has for {@code from}
 * @param origin whether the game adds its visible origin
 * @param input the value that the source had when it was last resolved, or null if it has had none
 */
public record Derivation(
        Source source,
        String name,
        ParameterValue times,
        ParameterValue plus,
        Component axis,
        boolean origin,
        @Nullable ParameterValue input) {
    public static final ParameterValue ONE = ParameterValue.of(1);
    public static final ParameterValue ZERO = ParameterValue.of(0);

    /** Where the value comes from. */
    public enum Source {
        PARAMETER,
        SCREEN,
        POSITION,
        SCALE,
        ROTATION,
        OPACITY,
        /** What a faulty file names. */
        UNKNOWN;

        /** Those that {@code from} may name. */
        public static final List<Source> FROM = List.of(SCREEN, POSITION, SCALE, ROTATION, OPACITY);

        public String fileName() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** The property of the acted-on node whose Rest value this is. */
        public Optional<Property> property() {
            return switch (this) {
                case POSITION -> Optional.of(Property.POSITION);
                case SCALE -> Optional.of(Property.SCALE);
                case ROTATION -> Optional.of(Property.ROTATION);
                case OPACITY -> Optional.of(Property.OPACITY);
                case PARAMETER, SCREEN, UNKNOWN -> Optional.empty();
            };
        }
    }

    /** Which component of the source is taken. A number field takes x for {@code BOTH}. */
    public enum Component {
        BOTH,
        X,
        Y
    }

    public Derivation {
        times = times.shortest();
        plus = plus.shortest();
    }

    public static Derivation ofParameter(String name) {
        return new Derivation(Source.PARAMETER, name, ONE, ZERO, Component.BOTH, false, null);
    }

    public static Derivation from(String name) {
        Source source = Source.FROM.stream()
                .filter(each -> each.fileName().equals(name))
                .findFirst()
                .orElse(Source.UNKNOWN);
        return new Derivation(source, name, ONE, ZERO, Component.BOTH, false, null);
    }

    public Optional<String> parameter() {
        return source == Source.PARAMETER ? Optional.of(name) : Optional.empty();
    }

    /** Whether the value is the source's own, with no arithmetic and no choice of axis. */
    public boolean isPlain() {
        return times.equals(ONE) && plus.equals(ZERO) && axis == Component.BOTH && !origin;
    }

    /** Whether this is nothing but a parameter whose value a field holds as it is, so that editing one edits the other. */
    public boolean isParameterItself(Field<?> field) {
        return source == Source.PARAMETER
                && isPlain()
                && (input == null || field.fromParameter(input).isPresent());
    }

    public Derivation withName(String changed) {
        return new Derivation(source, changed, times, plus, axis, origin, input);
    }

    public Derivation withTimes(ParameterValue changed) {
        return new Derivation(source, name, changed, plus, axis, origin, input);
    }

    public Derivation withPlus(ParameterValue changed) {
        return new Derivation(source, name, times, changed, axis, origin, input);
    }

    public Derivation withAxis(Component changed) {
        return new Derivation(source, name, times, plus, changed, origin, input);
    }

    public Derivation withOrigin(boolean changed) {
        return new Derivation(source, name, times, plus, axis, changed, input);
    }

    public Derivation withInput(ParameterValue changed) {
        return new Derivation(source, name, times, plus, axis, origin, changed);
    }

    /** What gives this value times a factor. The visible origin cannot be scaled, so one that adds it gives nothing. */
    public Optional<Derivation> scaled(double factor) {
        return origin
                ? Optional.empty()
                : Optional.of(withTimes(scaled(times, factor)).withPlus(scaled(plus, factor)));
    }

    private static ParameterValue scaled(ParameterValue value, double factor) {
        return ParameterValue.of(
                Math.abs(factor) == 1
                        ? new Vec2(value.x() * (float) factor, value.y() * (float) factor)
                        : PropertyValue.of(value.asPair()).times(factor).pair());
    }

    /** This for a field that takes one number, with the component that such a field would pick. */
    public Derivation asNumber() {
        return component(axis == Component.Y ? Component.Y : Component.X);
    }

    private Derivation component(Component which) {
        boolean readsNumber = source == Source.PARAMETER && input != null && !input.pair();
        return withAxis(axis == Component.BOTH && !readsNumber ? which : axis)
                .withTimes(ParameterValue.of(which == Component.Y ? times.y() : times.x()))
                .withPlus(ParameterValue.of(which == Component.Y ? plus.y() : plus.x()));
    }

    /** This in one step with the derivation that gives its parameter a value. The visible origin is lost if it is scaled. */
    public Derivation readingFrom(Derivation argument) {
        Derivation given = (axis == Component.BOTH ? argument : argument.component(axis)).multiplied(times);
        return given.withPlus(ParameterValue.of(given.plus.asPair().plus(plus.asPair())));
    }

    /** This with its result multiplied in floats. The visible origin is lost if it is scaled. */
    public Derivation multiplied(float factor) {
        return multiplied(ParameterValue.of(factor));
    }

    private Derivation multiplied(ParameterValue by) {
        return withTimes(new ParameterValue(times.x() * by.x(), times.y() * by.y(), true))
                .withPlus(new ParameterValue(plus.x() * by.x(), plus.y() * by.y(), true))
                .withOrigin(origin && by.equals(ONE));
    }

    /** This, or else this with another offset, if that gives a field a value to the last bit. */
    public <T> Optional<Derivation> givingExactly(Field<T> field, T value, Vec2 visibleOrigin) {
        Vec2 goal = ParameterValue.ofField(field, value).asPair();
        Optional<Derivation> corrected = withPlus(ZERO)
                .result(visibleOrigin)
                .map(base -> withPlus(ParameterValue.of(goal.minus(base.asPair()))));
        return Stream.concat(Stream.of(this), corrected.stream())
                .filter(each -> each.valueFor(field, visibleOrigin).equals(Optional.of(value)))
                .findFirst();
    }

    /** This with the offset that makes it give a field that value. Components that have it already keep theirs. */
    public Derivation reaching(Field<?> field, ParameterValue goal) {
        ParameterValue now = resultFor(field, Vec2.ZERO).orElse(goal);
        PropertyValue change = PropertyValue.of(goal.asPair()).minus(PropertyValue.of(now.asPair()));
        PropertyValue offset = PropertyValue.of(field.kind().isPair() ? plus.asPair() : both(plus.asPair()));
        PropertyValue moved = offset.plus(change).roundedScale();
        return withPlus(ParameterValue.of(
                moved.where(change.differsFrom(PropertyValue.ZERO), offset).floats()));
    }

    /** The value, which is a single number if nothing in it is a pair, or nothing while there is no input. */
    public Optional<ParameterValue> result(Vec2 visibleOrigin) {
        if (input == null) {
            return Optional.empty();
        }
        Vec2 from = chosen(input.asPair());
        Vec2 added = origin ? chosen(visibleOrigin) : Vec2.ZERO;
        float x = from.x() * times.x() + plus.x() + added.x();
        float y = from.y() * times.y() + plus.y() + added.y();
        return Optional.of(new ParameterValue(x, y, givesPair()));
    }

    /** Whether the two components of the value can differ. */
    public boolean givesPair() {
        return times.pair() || plus.pair() || (axis == Component.BOTH && input != null && input.pair());
    }

    /** The {@link #result} in a field's shape: one component for a number, and truncated for a whole one. */
    public Optional<ParameterValue> resultFor(Field<?> field, Vec2 visibleOrigin) {
        return result(visibleOrigin).map(result -> {
            float number = both(result.asPair()).x();
            return switch (field.kind()) {
                case PAIR -> ParameterValue.of(result.asPair());
                case NUMBER_OR_PAIR -> result;
                case INTEGER -> ParameterValue.of((float) (number < 0 ? Math.ceil(number) : Math.floor(number)) + 0f);
                default -> ParameterValue.of(number);
            };
        });
    }

    /** The value for a field, or nothing if there is no input or the field cannot hold the result. */
    public <T> Optional<T> valueFor(Field<T> field, Vec2 visibleOrigin) {
        return resultFor(field, visibleOrigin)
                .filter(result -> Float.isFinite(result.x()) && Float.isFinite(result.y()))
                .flatMap(field::fromParameter);
    }

    private Vec2 chosen(Vec2 pair) {
        return axis == Component.BOTH ? pair : both(pair);
    }

    private Vec2 both(Vec2 pair) {
        float part = axis == Component.Y ? pair.y() : pair.x();
        return new Vec2(part, part);
    }
}
