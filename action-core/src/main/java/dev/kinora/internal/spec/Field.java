package dev.kinora.internal.spec;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A typed key for one value of an action, a node, a track or the stage. Fields are compared by identity, and arguments by name. */
public final class Field<T> {
    private enum Presence {
        REQUIRED,
        DEFAULTED,
        OPTIONAL
    }

    private static final String ARGUMENT = "arguments.";

    private final String name;
    private final FieldKind kind;
    private final Presence presence;
    private final Supplier<T> fallback;
    private final double min;
    private final double max;
    private final List<String> choices;

    private Field(
            String name,
            FieldKind kind,
            Presence presence,
            Supplier<T> fallback,
            double min,
            double max,
            List<String> choices) {
        this.name = name;
        this.kind = kind;
        this.presence = presence;
        this.fallback = fallback;
        this.min = min;
        this.max = max;
        this.choices = choices;
    }

    /** The fallback must be of the type that the kind names. */
    static <T> Field<T> required(String name, FieldKind kind, Supplier<T> fallback) {
        return new Field<>(
                name, kind, Presence.REQUIRED, fallback, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, List.of());
    }

    public static Field<Float> seconds(String name) {
        return required(name, FieldKind.SECONDS, () -> 0f);
    }

    public static Field<Float> number(String name) {
        return required(name, FieldKind.NUMBER, () -> 0f);
    }

    public static Field<Integer> integer(String name) {
        return required(name, FieldKind.INTEGER, () -> 0);
    }

    public static Field<Boolean> flag(String name) {
        return required(name, FieldKind.BOOLEAN, () -> false);
    }

    public static Field<String> text(String name) {
        return required(name, FieldKind.TEXT, () -> "");
    }

    /** A field that holds one of {@code choices}, the first being its default. */
    public static Field<String> choice(String name, List<String> choices) {
        return new Field<>(name, FieldKind.CHOICE, Presence.DEFAULTED, () -> choices.get(0), 0, 0, choices);
    }

    public static Field<BlendSpec> blend(String name) {
        List<String> names = BlendSpec.NAMED.stream().map(BlendSpec::name).toList();
        return new Field<>(name, FieldKind.BLEND, Presence.DEFAULTED, () -> BlendSpec.NORMAL, 0, 0, names);
    }

    public static Field<Vec2> pair(String name) {
        return required(name, FieldKind.PAIR, () -> Vec2.ZERO);
    }

    public static Field<Vec2> numberOrPair(String name) {
        return required(name, FieldKind.NUMBER_OR_PAIR, () -> Vec2.ZERO);
    }

    /** The field in which an instance gives a value to a parameter of its motion. */
    public static Field<Vec2> argument(String parameter) {
        return numberOrPair(ARGUMENT + parameter).optional();
    }

    public static Field<Quad> quad(String name) {
        return required(name, FieldKind.QUAD, () -> Quad.ZERO);
    }

    public static Field<Rgb> color(String name) {
        return required(name, FieldKind.COLOR, () -> Rgb.WHITE);
    }

    public static Field<String> image(String name) {
        return required(name, FieldKind.IMAGE, () -> "");
    }

    /** This field with a default, which files leave out. */
    public Field<T> byDefault(T value) {
        return new Field<>(name, kind, Presence.DEFAULTED, () -> value, min, max, choices);
    }

    /** This field where being absent means something of its own: ask {@link Spec#has}. */
    public Field<T> optional() {
        return new Field<>(name, kind, Presence.OPTIONAL, fallback, min, max, choices);
    }

    /** This field with its numbers kept within inclusive bounds. */
    public Field<T> between(double least, double most) {
        return new Field<>(name, kind, presence, fallback, least, most, choices);
    }

    /** This field with a least value. */
    public Field<T> atLeast(double least) {
        return between(least, Double.POSITIVE_INFINITY);
    }

    /** The name in files. */
    public String name() {
        return name;
    }

    public boolean isArgument() {
        return presence == Presence.OPTIONAL && name.startsWith(ARGUMENT);
    }

    /** The name of the parameter that this {@link #argument} is for. */
    public String parameterName() {
        return name.substring(ARGUMENT.length());
    }

    public FieldKind kind() {
        return kind;
    }

    public boolean isRequired() {
        return presence == Presence.REQUIRED;
    }

    public boolean hasDefault() {
        return presence == Presence.DEFAULTED;
    }

    boolean isDefault(Object value) {
        return hasDefault() && value.equals(fallback());
    }

    /** What an absent field reads as: its default, or else a harmless value, so that a faulty file can be shown. */
    public T fallback() {
        return fallback.get();
    }

    public double min() {
        return min;
    }

    public double max() {
        return max;
    }

    public List<String> choices() {
        return choices;
    }

    /** Returns {@code value} as this field's type. The caller has made it by this field's {@link #kind()}. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public T cast(Object value) {
        return (T) value;
    }

    /** The value that a parameter gives this field, or nothing if it has the wrong shape or is out of range. */
    public Optional<T> fromParameter(ParameterValue parameter) {
        float number = parameter.x();
        boolean numberFits = !parameter.pair() && number >= min && number <= max;
        Object value = switch (kind) {
            case SECONDS, NUMBER -> numberFits ? number : null;
            case INTEGER -> numberFits && number == (int) number ? (int) number : null;
            case PAIR -> parameter.pair() ? parameter.asPair() : null;
            case NUMBER_OR_PAIR -> parameter.asPair();
            default -> null;
        };
        return value == null ? Optional.empty() : Optional.of(cast(value));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (isArgument() && other instanceof Field<?> that && name.equals(that.name));
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
