package dev.kinora.internal.document;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.ParameterValue;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** Reads and replaces the inputs that an action's derived values are worked out from. */
public final class ActionInputs {

    private ActionInputs() {}

    /** The parameters that a tree uses, by name, with the values that they have in it. */
    public static Map<String, ParameterValue> parametersOf(ActionSpec tree) {
        Map<String, ParameterValue> used = new TreeMap<>();
        tree.forEach(action -> action.values().derivations().values().forEach(derivation -> {
            ParameterValue input = derivation.input();
            if (input != null) {
                derivation
                        .parameter()
                        .ifPresent(name -> used.merge(name, input, (one, other) -> one.pair() ? one : other));
            }
        }));
        return used;
    }

    /** A tree with the given values for its parameters. One that is absent or does not fit leaves the field's value. */
    public static ActionSpec withArguments(ActionSpec tree, Map<String, ParameterValue> arguments) {
        return tree.holdsDerived()
                ? with(
                        tree.mapChildren(child -> withArguments(child, arguments)),
                        derivation -> derivation.parameter().map(arguments::get),
                        Vec2.ZERO)
                : tree;
    }

    /** An action, its children aside, with its derived values worked out from these inputs. An absent one changes nothing. */
    static ActionSpec with(ActionSpec action, Function<Derivation, Optional<ParameterValue>> inputs, Vec2 origin) {
        ActionSpec resolved = action;
        for (Map.Entry<Field<?>, Derivation> use : action.values().derivations().entrySet()) {
            Optional<ParameterValue> input = inputs.apply(use.getValue());
            if (input.isPresent()) {
                resolved = resolved.withDerivation(use.getKey(), use.getValue().withInput(input.get()), origin);
            }
        }
        return resolved;
    }
}
