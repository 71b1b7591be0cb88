package dev.kinora;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Puts a game's values in the place of an animation's declared ones. */
final class ParameterArguments {
    private ParameterArguments() {}

    static AnimationSpec apply(AnimationSpec animation, Map<String, ?> given) {
        if (given.isEmpty()) {
            return animation;
        }
        Map<String, ParameterValue> values = new LinkedHashMap<>(animation.parameters());
        given.forEach((name, value) -> values.put(name, convert(animation, name, value)));
        animation.forEachAction(action -> requireFit(action, given(values)));
        AnimationSpec applied = animation.withParameters(values);
        // A motion may be unable to use a value that its instance passes on.
        applied.played().forEachAction(action -> requireFit(action, UnaryOperator.identity()));
        applied.played().forEachAction(ParameterArguments::requireStoppableTag);
        return applied;
    }

    private static void requireStoppableTag(ActionSpec action) {
        if (action.stopsByNoTag()) {
            throw refusal(
                    action.parameter(Fields.TAG).orElse(Fields.TAG.name()),
                    "a tag for StopAction",
                    "-1, which means none");
        }
    }

    private static ParameterValue convert(AnimationSpec animation, String name, @Nullable Object given) {
        ParameterValue declared = animation.parameters().get(name);
        if (declared == null) {
            throw new IllegalArgumentException("the animation \"" + animation.name() + "\" has no parameter \"" + name
                    + "\"; it has " + animation.parameters().keySet());
        }
        ParameterValue value;
        if (declared.pair() && given instanceof Vec2 pair) {
            value = ParameterValue.of(pair);
        } else if (!declared.pair() && given instanceof Number number) {
            value = ParameterValue.of(number.floatValue());
        } else {
            throw refusal(name, declared.pair() ? "a Vec2" : "a Number", describe(given));
        }
        if (!Float.isFinite(value.x()) || !Float.isFinite(value.y())) {
            throw refusal(name, "finite", String.valueOf(given));
        }
        return value;
    }

    private static String describe(@Nullable Object given) {
        return given == null ? "null" : "a " + given.getClass().getSimpleName();
    }

    private static UnaryOperator<Derivation> given(Map<String, ParameterValue> values) {
        return derivation -> derivation.withInput(Objects.requireNonNull(values.get(derivation.name())));
    }

    private static void requireFit(ActionSpec action, UnaryOperator<Derivation> withValue) {
        action.values()
                .derivations()
                .forEach((field, derivation) -> derivation
                        .parameter()
                        .map(name -> withValue.apply(derivation))
                        .filter(given -> given.valueFor(field, Vec2.ZERO).isEmpty())
                        .ifPresent(given -> {
                            throw refusal(
                                    given.name(),
                                    (given.isPlain() ? "" : "one that gives ") + Numbers.expectedFor(field) + " for "
                                            + action.type() + "'s " + field.name(),
                                    Numbers.shortest(given.resultFor(field, Vec2.ZERO)
                                            .orElseThrow()
                                            .x()));
                        }));
    }

    private static IllegalArgumentException refusal(String name, String expected, String found) {
        return new IllegalArgumentException("the parameter \"" + name + "\" must be " + expected + ", not " + found);
    }
}
