package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.ParameterValue;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What an unknown number is known to be: one part of a source x {@code times} + {@code plus}, with or without a part of
 * the visible origin.
 *
 * @param source null if this is a plain number, but for the origin
 * @param part which part of the source is taken: 0, 1 or {@link #NO_PART} of a single number
 * @param originPart which part of the origin is added, or {@link #NO_PART}
 */
public record LinearValue(@Nullable Source source, int part, double times, double plus, int originPart) {
    public static final int NO_PART = -1;

    /**
     * A number or pair that only the game knows.
     *
     * @param derivation what a document calls it, or null if it can only be a parameter
     * @param node the key of the node whose Rest value it is, or empty if it means the same on any node
     */
    public record Source(Value value, @Nullable Derivation derivation, String node) {
        public static Source parameter(Value value) {
            return new Source(value, null, "");
        }
    }

    /** A source, which has its input, as a number or a point of the code that is called {@code name}. */
    public static Value valueOf(Derivation source, String name) {
        ParameterValue input = Objects.requireNonNull(source.input());
        UnknownValue named = UnknownValue.named(name);
        return valueOf(new Source(input.pair() ? point(named, input.asPair()) : named.guessing(input.x()), source, ""));
    }

    public static Value valueOf(Source source) {
        return source.value() instanceof Parts pair
                ? being(pair, part -> new LinearValue(source, part, 1, 0, NO_PART))
                : Arithmetic.asGuess(source.value()).being(new LinearValue(source, NO_PART, 1, 0, NO_PART));
    }

    public static Value visibleOrigin() {
        return being(
                point(UnknownValue.named("origin"), Vec2.ZERO), part -> new LinearValue(null, NO_PART, 0, 0, part));
    }

    public static Parts point(UnknownValue point, Vec2 guess) {
        return new Parts(
                List.of(point.member("x").guessing(guess.x()), point.member("y").guessing(guess.y())));
    }

    private static Value being(Parts pair, IntFunction<LinearValue> parts) {
        return new Parts(IntStream.range(0, 2)
                .<Value>mapToObj(part -> Arithmetic.asGuess(pair.get(part)).being(parts.apply(part)))
                .toList());
    }

    /** An unknown number that derives from nothing else is its own source. */
    public static Optional<LinearValue> of(Value value) {
        if (value instanceof Num number) {
            return Optional.of(new LinearValue(null, NO_PART, 0, number.value(), NO_PART));
        }
        return value instanceof UnknownValue unknown
                ? Optional.of(Objects.requireNonNullElseGet(
                        unknown.linear(), () -> new LinearValue(Source.parameter(unknown), NO_PART, 1, 0, NO_PART)))
                : Optional.empty();
    }

    /** Whether a number or point rests on no more than the screen and the nodes at Rest, and so is the same at any time. */
    public static boolean isSteady(Value value) {
        return value instanceof Parts parts
                ? parts.values().stream().allMatch(LinearValue::isSteady)
                : of(value)
                        .filter(linear -> linear.source == null || linear.source.derivation() != null)
                        .isPresent();
    }

    /** Whether the source is neither the screen nor random. */
    boolean isOfNodeOrParameter() {
        return source != null
                && (source.derivation() == null
                        ? UnknownValue.drawOf(source.value()) == 0
                        : !source.node().isEmpty());
    }

    /** The source, if this is no more than a number of the game's. */
    Optional<Value> itself() {
        boolean plain = times == 1 && plus == 0 && originPart == NO_PART && part == NO_PART;
        return source != null && source.derivation() == null && plain ? Optional.of(source.value()) : Optional.empty();
    }

    public LinearValue from(Source other, int otherPart) {
        return new LinearValue(other, otherPart, times, plus, originPart);
    }

    /** The result of an operator, if that is still such a value. */
    Optional<LinearValue> apply(String operator, LinearValue other) {
        return switch (operator) {
            case "+" -> plus(other);
            case "-" -> other.times(-1).flatMap(this::plus);
            case "*" -> other.isNumber() ? times(other.plus) : isNumber() ? other.times(plus) : Optional.empty();
            case "/" -> other.isNumber() && other.plus != 0 ? times(1 / other.plus) : Optional.empty();
            default -> Optional.empty();
        };
    }

    private boolean isNumber() {
        return source == null && originPart == NO_PART;
    }

    private Optional<LinearValue> times(double factor) {
        return originPart == NO_PART || factor == 1
                ? Optional.of(new LinearValue(source, part, times * factor, plus * factor, originPart))
                : Optional.empty();
    }

    private Optional<LinearValue> plus(LinearValue other) {
        boolean twoSources =
                source != null && other.source != null && !(source.equals(other.source) && part == other.part);
        if (twoSources || (originPart != NO_PART && other.originPart != NO_PART)) {
            return Optional.empty();
        }
        LinearValue sourced = source == null ? other : this;
        return Optional.of(new LinearValue(
                sourced.source,
                sourced.part,
                times + other.times,
                plus + other.plus,
                Math.max(originPart, other.originPart)));
    }
}
