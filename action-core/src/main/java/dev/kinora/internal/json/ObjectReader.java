package dev.kinora.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Extra;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads the members of one JSON object. Whatever is not asked for, or cannot be read, becomes an {@link Extra}. */
final class ObjectReader {
    private final JsonNode json;
    private final Map<Field<?>, Object> values = new HashMap<>();
    private final Map<Field<?>, Derivation> derivations = new HashMap<>(0);
    private final Map<String, Extra> faults = new HashMap<>(0);
    private final List<String> taken = new ArrayList<>();

    ObjectReader(JsonNode json) {
        this.json = json;
    }

    /** A member that is absent or unreadable gives nothing. */
    <T> Optional<T> member(String name, FieldCodec.ElementReader<T> reader) {
        JsonNode value = json.get(name);
        if (value == null) {
            return Optional.empty();
        }
        try {
            T result = reader.read(value);
            taken.add(name);
            return Optional.of(result);
        } catch (BadValueException e) {
            faults.put(name, e.keep(value));
            return Optional.empty();
        }
    }

    /** A member that is a list of objects. */
    <T> Optional<List<T>> objects(String name, Function<JsonNode, T> reader) {
        String expected = "wanted.objects";
        // All are known to be objects before any is read, or a fault at each level would copy the text once a level.
        return member(name, list -> FieldCodec.list(list, expected, item -> FieldCodec.object(item, expected)))
                .map(items -> items.stream().map(reader).toList());
    }

    void field(Field<?> field) {
        member(field.name(), value -> FieldCodec.read(field, value)).ifPresent(value -> values.put(field, value));
    }

    /** Like {@link #field}, for a field that may be derived. Only what derives from a parameter gets its value here. */
    void fieldOrDerived(Field<?> field, Map<String, ParameterValue> declared) {
        if (!field.kind().takesParameter() || !DerivationCodec.isDerived(json.path(field.name()))) {
            field(field);
            return;
        }
        member(field.name(), DerivationCodec::read).ifPresent(read -> derive(field, read, declared));
    }

    private void derive(Field<?> field, Derivation read, Map<String, ParameterValue> declared) {
        Derivation derivation =
                read.parameter().map(declared::get).map(read::withInput).orElse(read);
        derivations.put(field, derivation);
        derivation.valueFor(field, Vec2.ZERO).ifPresent(given -> values.put(field, given));
    }

    /** Reads the arguments of an instance: all of them, or none if one cannot be read. */
    void arguments(Map<String, ParameterValue> declared) {
        member(Members.ARGUMENTS, ObjectReader::argumentsIn).orElse(Map.of()).forEach((field, given) -> {
            if (given instanceof Derivation derivation) {
                derive(field, derivation, declared);
            } else {
                values.put(field, given);
            }
        });
    }

    private static Map<Field<?>, Object> argumentsIn(JsonNode json) throws BadValueException {
        String expected = "wanted.arguments";
        Map<Field<?>, Object> read = new HashMap<>();
        for (Map.Entry<String, JsonNode> member :
                FieldCodec.object(json, expected).properties()) {
            Field<?> field = Field.argument(member.getKey());
            JsonNode value = member.getValue();
            boolean derived = DerivationCodec.isDerived(value);
            if (!derived && !value.isNumber() && !value.isArray()) {
                throw new BadValueException(expected, value);
            }
            read.put(field, derived ? DerivationCodec.read(value) : FieldCodec.read(field, value));
        }
        return read;
    }

    <T> void put(Field<T> field, T value) {
        values.put(field, value);
    }

    Map<String, Extra> extras() {
        if (taken.size() == json.size()) {
            return Map.of();
        }
        Map<String, Extra> extras = Extras.of(json, Set.copyOf(taken));
        extras.putAll(faults);
        return extras;
    }

    Values values() {
        return new Values(values, derivations, extras());
    }
}
