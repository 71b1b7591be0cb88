package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.InferredParameters;
import dev.kinora.editor.formats.code.reading.values.LinearValue;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.ParameterValue;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the derived values of Kinora's own code back: the variables that hold their sources, and the arithmetic on those. */
record DerivedArguments(ReaderState state) {
    private static final Pattern REST = Pattern.compile("(?:^r|R)est(Position|Scale|Rotation|Opacity)\\d*$");

    /** The value of a call that asks for the screen, or that truncates. */
    Optional<Value> call(EvaluatedCall call) {
        if (!state.animation.exported
                && !call.name().equals("truncated")
                && !(state.comments.isExported() && call.name().equals("scaled"))) {
            return Optional.empty();
        }
        return switch (call.name()) {
            case "getVisibleSize" -> Optional.of(LinearValue.valueOf(screen(), "screen"));
            case "getVisibleOrigin" -> Optional.of(LinearValue.visibleOrigin());
            case "truncated", "scaled" -> call.isBare() ? Optional.of(untruncated(call)) : Optional.empty();
            default -> Optional.empty();
        };
    }

    private Derivation screen() {
        return Derivation.from(Derivation.Source.SCREEN.fileName()).withInput(ParameterValue.of(state.stage.size()));
    }

    /** The field that takes the value truncates it again. */
    private Value untruncated(EvaluatedCall call) {
        Value value = call.argument(0);
        for (int index = 1; index < call.arguments().size(); index++) {
            value = Arithmetic.apply(
                    index == 1 ? "*" : "+", value, call.argument(index), () -> state.source.excerpt(call.syntax()));
        }
        return value;
    }

    /** What a variable holds that is declared with a value. One that is named for a Rest value is that source. */
    Value declared(String name, Value value) {
        Matcher rest = REST.matcher(name);
        if (!state.animation.exported || !rest.find()) {
            return value;
        }
        Derivation source = Derivation.from(rest.group(1).toLowerCase(Locale.ROOT));
        return InferredParameters.guessOf(UnknownValue.uncertain(value, name))
                .map(input -> LinearValue.valueOf(source.withInput(input), name))
                .orElse(value);
    }

    /** The action with a field derived as the code's x and y are, which for a number are the same, if they are derived. */
    Optional<ActionSpec> bind(ActionSpec spec, Field<?> field, Value x, Value y, int line) {
        if (!state.animation.exported) {
            return Optional.empty();
        }
        return LinearValue.of(x)
                .flatMap(first -> LinearValue.of(y).flatMap(second -> derivation(field, List.of(first, second))))
                .flatMap(derivation -> withDeclaredValue(derivation, line))
                .filter(derivation -> derivation.valueFor(field, Vec2.ZERO).isPresent())
                .map(derivation -> spec.withDerivation(field, derivation));
    }

    private Optional<Derivation> derivation(Field<?> field, List<LinearValue> parts) {
        List<Derivation> sources = parts.stream()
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
        Derivation source = sources.isEmpty() ? screen() : sources.get(0);
        if (origins > 0 && source.source() != Derivation.Source.SCREEN) {
            return Optional.empty();
        }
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
                        .withOrigin(origins > 0)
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
