package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.ParameterValue;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What an unknown number is known to be in exported code: one part of a source x {@code times} + {@code plus}, with or
 * without a part of the visible origin.
 *
 * @param source null if this is a plain number, but for the origin
 * @param part which part of the source is taken: 0, 1 or {@link #NO_PART} of a single number
 * @param originPart which part of the origin is added, or {@link #NO_PART}
 */
public record LinearValue(@Nullable Derivation source, int part, double times, double plus, int originPart) {
    public static final int NO_PART = -1;

    /** A source, which has its input, as a number or a point of the code that is called {@code name}. */
    public static Value valueOf(Derivation source, String name) {
        ParameterValue input = Objects.requireNonNull(source.input());
        if (!input.pair()) {
            return UnknownValue.named(name).guessing(input.x()).being(new LinearValue(source, NO_PART, 1, 0, NO_PART));
        }
        return point(name, input.asPair(), part -> new LinearValue(source, part, 1, 0, NO_PART));
    }

    public static Value visibleOrigin() {
        return point("origin", Vec2.ZERO, part -> new LinearValue(null, NO_PART, 0, 0, part));
    }

    private static Value point(String name, Vec2 guess, IntFunction<LinearValue> parts) {
        return new Value.Parts(List.of(
                UnknownValue.named(name + ".x").guessing(guess.x()).being(parts.apply(0)),
                UnknownValue.named(name + ".y").guessing(guess.y()).being(parts.apply(1))));
    }

    /** A variable whose value the code gives is taken for a parameter. Its user checks that it is one. */
    public static Optional<LinearValue> of(Value value) {
        if (value instanceof Value.Num number) {
            return Optional.of(new LinearValue(null, NO_PART, 0, number.value(), NO_PART));
        }
        if (!(value instanceof UnknownValue unknown)) {
            return Optional.empty();
        }
        if (unknown.linear() != null || !unknown.isPath() || unknown.factor() != 0) {
            return Optional.ofNullable(unknown.linear());
        }
        String path = unknown.source();
        int part = path.endsWith(".x") ? 0 : path.endsWith(".y") ? 1 : NO_PART;
        String name = part == NO_PART ? path : path.substring(0, path.length() - 2);
        return Optional.of(new LinearValue(Derivation.ofParameter(name), part, 1, 0, NO_PART));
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
        if ((source != null && other.source != null) || (originPart != NO_PART && other.originPart != NO_PART)) {
            return Optional.empty();
        }
        LinearValue sourced = source == null ? other : this;
        return Optional.of(new LinearValue(
                sourced.source,
                sourced.part,
                sourced.times,
                plus + other.plus,
                Math.max(originPart, other.originPart)));
    }
}
