package dev.kinora.editor.formats.code.reading.library;

import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The operations on points.
 *
 * @param source the code that asks for one
 */
record VectorMath(Supplier<String> source) {
    /** {@code operands} follow the point. Those that are points may come in any form, and two numbers stand for one. */
    Value apply(String operation, Parts point, List<Value> operands) {
        Value first = Value.at(operands, 0);
        Parts other = first instanceof Num
                        || (operands.size() > 1 && Set.of("add", "sub", "set").contains(operation))
                ? Parts.of(operands.stream().limit(3).toList())
                : first instanceof Parts parts ? parts : GeometryValues.of(first, 2);
        return switch (operation) {
            case "add" -> of("+", point, other);
            case "sub" -> of("-", point, other);
            case "mul" -> of("*", point, operands.size() > 1 || GeometryValues.isPoint(first) ? pair(operands) : first);
            case "div" -> of("/", point, first);
            case "neg" -> of("*", point, Num.of(-1));
            case "clone" -> point.copy();
            case "set" -> other.copy();
            case "zero" -> Parts.of(0, 0);
            case "lerp" -> between(point, other, Value.at(operands, 1));
            case "midpoint" -> between(point, other, Num.of(0.5));
            case "normalize" -> {
                Value length = length(point);
                yield length.equals(Num.of(0)) ? point.copy() : of("/", point, length);
            }
            case "perp" -> new Parts(List.of(of("*", point.get(1), Num.of(-1)), point.get(0)));
            case "rperp" -> new Parts(List.of(point.get(1), of("*", point.get(0), Num.of(-1))));
            case "length" -> length(point);
            case "lengthSquared" -> dot(point, point);
            case "distance" -> length((Parts) of("-", point, other));
            case "dot" -> dot(point, other);
            case "cross" -> of("-", of("*", point.get(0), other.get(1)), of("*", point.get(1), other.get(0)));
            case "angle" ->
                operands.isEmpty()
                        ? Arithmetic.function(GeometryValues.of(point, 2).values(), v -> Math.atan2(v[1], v[0]), source)
                        : UnknownValue.of(source.get());
            default -> GeometryValues.of(UnknownValue.of(source.get()), 2);
        };
    }

    private static Parts pair(List<Value> operands) {
        Value first = operands.get(0);
        return first instanceof Parts parts
                ? parts
                : first instanceof TableValue
                        ? GeometryValues.of(first, 2)
                        : Parts.of(operands.stream().limit(3).toList());
    }

    private Value of(String operator, Value left, Value right) {
        return Arithmetic.apply(operator, left, right, source);
    }

    private Value between(Parts from, Parts to, Value share) {
        return of("+", from, of("*", of("-", to, from), GeometryValues.scalar(share)));
    }

    private Value dot(Parts one, Parts other) {
        return ((Parts) of("*", one, other)).values().stream().reduce(Num.of(0), (sum, part) -> of("+", sum, part));
    }

    private Value length(Parts point) {
        return Arithmetic.function(
                point.values(),
                v -> Math.sqrt(Arrays.stream(v).map(part -> part * part).sum()),
                source);
    }
}
