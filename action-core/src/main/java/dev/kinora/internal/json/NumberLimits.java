package dev.kinora.internal.json;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.ParameterValue;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the numbers that an edit's arithmetic has taken out of the range that a file can hold. */
public final class NumberLimits {

    private NumberLimits() {}

    /** The name of a field or parameter that an edit has made unreadable. Only what the edit replaced is looked at. */
    public static Optional<String> exceededBy(Document before, Document after) {
        Set<String> unreadable = unreadableIn(after, before);
        if (!unreadable.isEmpty()) {
            unreadable.removeAll(unreadableIn(before, after));
        }
        return unreadable.stream().findFirst();
    }

    private static Set<String> unreadableIn(Document document, Document other) {
        Set<ActionSpec> shared = Collections.newSetFromMap(new IdentityHashMap<>());
        other.topActions().forEach(shared::add);
        Set<String> names = new LinkedHashSet<>();
        document.topActions()
                .filter(action -> !shared.contains(action))
                .forEach(action -> action.forEach(block -> block.fields().stream()
                        .filter(field -> !isReadable(block, field))
                        .forEach(field -> names.add(field.name()))));
        Stream.concat(
                        document.animations().stream().map(AnimationSpec::parameters),
                        document.motions().all().stream().map(MotionSpec::parameters))
                .flatMap(parameters -> parameters.entrySet().stream())
                .filter(parameter -> !isFinite(parameter.getValue()))
                .map(Map.Entry::getKey)
                .forEach(names::add);
        return names;
    }

    private static boolean isReadable(ActionSpec block, Field<?> field) {
        Derivation derivation = block.values().derivations().get(field);
        if (derivation != null) {
            return isFinite(derivation.times()) && isFinite(derivation.plus());
        }
        if (block.has(field) && (field.kind().takesParameter() || field.kind() == FieldKind.POINTS)) {
            try {
                FieldCodec.read(field, FieldCodec.write(field, block.get(field)));
            } catch (BadValueException unreadable) {
                return false;
            }
        }
        return true;
    }

    private static boolean isFinite(ParameterValue value) {
        return Float.isFinite(value.x()) && Float.isFinite(value.y());
    }
}
