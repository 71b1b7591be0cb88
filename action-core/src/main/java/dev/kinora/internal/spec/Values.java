package dev.kinora.internal.spec;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What one object of a file holds: values by field, how some of them are derived, and members that Kinora
 * does not use. Defaults are never stored, so equal meanings are equal objects.
 */
public record Values(Map<Field<?>, Object> byField, Map<Field<?>, Derivation> derivations, Map<String, Extra> extras) {
    public static final Values NONE = new Values(Map.of(), Map.of(), Map.of());

    public Values {
        byField = withoutDefaults(byField);
        derivations = derivations.isEmpty() ? Map.of() : Map.copyOf(derivations);
        extras = extras.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(extras));
    }

    /** These values with one set. It replaces a derivation or an unreadable value of that field. */
    public <T> Values with(Field<T> field, T value) {
        // Files have no negative zero.
        Object stored = value instanceof Float number ? (Object) (number + 0f) : value;
        return new Values(plus(byField, field, stored), minus(derivations, field), minus(extras, field.name()));
    }

    public Values without(Field<?> field) {
        return new Values(minus(byField, field), minus(derivations, field), minus(extras, field.name()));
    }

    /** These values with a field marked as derived. Its value stays as it is. */
    public Values withDerivation(Field<?> field, Derivation derivation) {
        return new Values(byField, plus(derivations, field, derivation), minus(extras, field.name()));
    }

    private static Map<Field<?>, Object> withoutDefaults(Map<Field<?>, Object> values) {
        // Expanding motions makes thousands of these for one edit, and few have a default to drop.
        for (Map.Entry<Field<?>, Object> entry : values.entrySet()) {
            if (entry.getKey().isDefault(entry.getValue())) {
                return withoutDefaults(minus(values, entry.getKey()));
            }
        }
        return Map.copyOf(values);
    }

    private static <K, V> Map<K, V> plus(Map<K, V> map, K key, V value) {
        Map<K, V> copy = new HashMap<>(map);
        copy.put(key, value);
        return copy;
    }

    private static <K, V> Map<K, V> minus(Map<K, V> map, K key) {
        if (!map.containsKey(key)) {
            return map;
        }
        Map<K, V> copy = new LinkedHashMap<>(map);
        copy.remove(key);
        return copy;
    }
}
