package dev.kinora.editor.formats.code.reading.actions;

import dev.kinora.editor.formats.code.reading.state.InferredParameters;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.LinearValue;
import dev.kinora.editor.formats.code.reading.values.ScreenValues;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps the meaning of arithmetic on what only the game knows, as derived values. */
public record DerivedArguments(ReaderState state) {
    /** A factor beyond this, or below its inverse, is no formula that an animator could use. */
    private static final double LARGEST_FACTOR = 1e4;

    /** The action with a field derived as the code's x and y are, which for a number are the same, if they are derived. */
    public Optional<ActionSpec> bind(ActionSpec spec, Field<?> field, Value x, Value y, int line) {
        List<LinearValue> parts =
                Stream.of(x, y).map(LinearValue::of).flatMap(Optional::stream).toList();
        if (parts.size() < 2 || (state.comments.isExported() && !state.animation.exported)) {
            return Optional.empty();
        }
        Optional<Derivation> derived =
                state.animation.exported ? exported(field, parts, line) : inferred(spec, field, paired(parts), line);
        boolean keepsDraw = parts.stream()
                .map(LinearValue::source)
                .anyMatch(source -> source != null && UnknownValue.drawOf(source.value()) != 0);
        if (derived.isPresent() && !keepsDraw && UnknownValue.drawOf(List.of(x, y)) != 0) {
            state.notes.add(line, "random-offset");
        }
        return derived.map(derivation -> spec.withDerivation(field, derivation));
    }

    private Optional<Derivation> exported(Field<?> field, List<LinearValue> written, int line) {
        List<LinearValue> parts =
                written.stream().map(DerivedArguments::ofArgument).toList();
        return sourceOf(parts)
                .map(LinearValue.Source::derivation)
                .flatMap(source -> formula(source, field, parts))
                .flatMap(derivation -> withDeclaredValue(derivation, line))
                .filter(derivation -> derivation.valueFor(field, Vec2.ZERO).isPresent());
    }

    /** A variable whose value the code gives is taken for a parameter. {@link #withDeclaredValue} checks that it is one. */
    private static LinearValue ofArgument(LinearValue value) {
        return parameterOf(value)
                .filter(unknown -> unknown.isPath() && unknown.factor() == 0)
                .map(unknown -> {
                    String path = unknown.source();
                    int part = partOf(path);
                    String name = part == LinearValue.NO_PART ? path : path.substring(0, path.length() - 2);
                    return value.from(new LinearValue.Source(Value.Nil.NIL, Derivation.ofParameter(name), ""), part);
                })
                .orElse(value);
    }

    private static Optional<UnknownValue> parameterOf(LinearValue value) {
        LinearValue.Source source = value.source();
        return source != null && source.derivation() == null && source.value() instanceof UnknownValue unknown
                ? Optional.of(unknown)
                : Optional.empty();
    }

    private static int partOf(String path) {
        return path.endsWith(".x") ? 0 : path.endsWith(".y") ? 1 : LinearValue.NO_PART;
    }

    private Optional<Derivation> inferred(ActionSpec spec, Field<?> field, List<LinearValue> parts, int line) {
        boolean usable = parts.stream()
                .map(part -> Math.abs(part.times()))
                .allMatch(size -> size == 0 || (size <= LARGEST_FACTOR && size >= 1 / LARGEST_FACTOR));
        return sourceOf(parts)
                .filter(source -> usable && !field.equals(Fields.TAG))
                .flatMap(source -> {
                    Derivation known = source.derivation();
                    if (known != null && source.node().isEmpty()) {
                        return formula(known, field, parts).filter(formula -> state.parameters.fits(field, formula));
                    }
                    return formula(Derivation.ofParameter(""), field, parts)
                            .filter(formula -> known != null
                                    || (isNamed(source.value()) && !isAsItIs(source.value(), formula, field)))
                            .flatMap(formula -> state.parameters.derive(spec, field, source, formula, line));
                });
    }

    /** A factor on a parameter that has no name of its own would say nothing. */
    private static boolean isNamed(Value source) {
        return source instanceof Parts pair
                ? pair.values().stream().allMatch(DerivedArguments::isNamed)
                : !Arithmetic.asGuess(source).name().isEmpty() || UnknownValue.drawOf(source) != 0;
    }

    private static boolean isAsItIs(Value source, Derivation formula, Field<?> field) {
        return formula.isPlain() && (source instanceof Parts ? field.kind().isPair() : field.kind() != FieldKind.PAIR);
    }

    /** Two numbers of the game's become one pair, and a part of a point brings the whole point. */
    private static List<LinearValue> paired(List<LinearValue> parts) {
        List<UnknownValue> numbers = parts.stream()
                .flatMap(part -> parameterOf(part).stream())
                .distinct()
                .toList();
        if (numbers.size() == 2) {
            LinearValue.Source pair = LinearValue.Source.parameter(new Parts(List.copyOf(numbers)));
            return List.of(parts.get(0).from(pair, 0), parts.get(1).from(pair, 1));
        }
        if (numbers.isEmpty()) {
            return parts;
        }
        UnknownValue number = numbers.get(0);
        int part = partOf(number.source());
        if (part == LinearValue.NO_PART || part != partOf(number.name()) || number.factor() == 0) {
            return parts;
        }
        LinearValue.Source point = LinearValue.Source.parameter(GeometryValues.of(number.owner(), 2));
        return parts.stream()
                .map(each -> parameterOf(each).isPresent() ? each.from(point, part) : each)
                .toList();
    }

    /** The one source of both parts. The origin counts only if both add it, and only with the screen. */
    private Optional<LinearValue.Source> sourceOf(List<LinearValue> parts) {
        List<LinearValue.Source> sources = parts.stream()
                .map(LinearValue::source)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        long origins = parts.stream()
                .filter(part -> part.originPart() != LinearValue.NO_PART)
                .count();
        if (sources.size() > 1 || origins == 1 || (sources.isEmpty() && origins == 0)) {
            return Optional.empty();
        }
        Derivation screen = new ScreenValues(state.stage.size()).derivation();
        LinearValue.Source source =
                sources.isEmpty() ? new LinearValue.Source(Value.Nil.NIL, screen, "") : sources.get(0);
        return origins == 0 || screen.equals(source.derivation()) ? Optional.of(source) : Optional.empty();
    }

    private static Optional<Derivation> formula(Derivation source, Field<?> field, List<LinearValue> parts) {
        return Stream.of(Derivation.Component.values())
                .filter(axis -> IntStream.range(0, 2)
                        .allMatch(index -> takes(
                                parts.get(index),
                                axis == Derivation.Component.BOTH
                                                && field.kind().isPair()
                                        ? index
                                        : axis == Derivation.Component.Y ? 1 : 0)))
                .findFirst()
                .map(axis -> source.withAxis(axis)
                        .withOrigin(parts.get(0).originPart() != LinearValue.NO_PART)
                        .withTimes(
                                ParameterValue.of(new Vec2((float) parts.get(0).times(), (float)
                                        parts.get(1).times())))
                        .withPlus(
                                ParameterValue.of(new Vec2((float) parts.get(0).plus(), (float)
                                        parts.get(1).plus()))));
    }

    private static boolean takes(LinearValue value, int part) {
        return IntStream.of(value.part(), value.originPart())
                .allMatch(taken -> taken == part || taken == LinearValue.NO_PART);
    }

    private Optional<Derivation> withDeclaredValue(Derivation derivation, int line) {
        if (derivation.parameter().isEmpty()) {
            return Optional.of(derivation);
        }
        return Optional.ofNullable(state.variables.scope.find(derivation.name()))
                .flatMap(variable -> InferredParameters.guessOf(variable.value))
                .map(declared -> derivation
                        .withInput(declared)
                        .withName(state.parameters.keyOf(derivation.name(), declared, line)));
    }
}
