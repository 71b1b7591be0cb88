package dev.kinora.internal.spec;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An immutable map from fields. An object has so few that going through them is quicker than hashing. */
final class FieldMap extends AbstractMap<Field<?>, Object> {
    /** Each field, followed by its value. */
    private final Object[] pairs;

    private FieldMap(Object[] pairs) {
        this.pairs = pairs;
    }

    /** A copy that leaves out each value that is its field's default. */
    static FieldMap withoutDefaults(Map<Field<?>, Object> values) {
        if (values instanceof FieldMap ready) {
            return ready;
        }
        Object[] pairs = new Object[2 * values.size()];
        int used = 0;
        for (Map.Entry<Field<?>, Object> entry : values.entrySet()) {
            Field<?> field = entry.getKey();
            if (!field.hasDefault() || !entry.getValue().equals(field.fallback())) {
                pairs[used++] = field;
                pairs[used++] = entry.getValue();
            }
        }
        return new FieldMap(used == pairs.length ? pairs : Arrays.copyOf(pairs, used));
    }

    @Override
    public @Nullable Object get(@Nullable Object field) {
        for (int at = 0; at < pairs.length; at += 2) {
            if (pairs[at] == field) {
                return pairs[at + 1];
            }
        }
        return null;
    }

    @Override
    public boolean containsKey(@Nullable Object field) {
        return get(field) != null;
    }

    @Override
    public int size() {
        return pairs.length / 2;
    }

    @Override
    public Set<Map.Entry<Field<?>, Object>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return FieldMap.this.size();
            }

            @Override
            public Iterator<Map.Entry<Field<?>, Object>> iterator() {
                List<Map.Entry<Field<?>, Object>> entries = new ArrayList<>(size());
                for (int at = 0; at < pairs.length; at += 2) {
                    entries.add(Map.entry((Field<?>) pairs[at], pairs[at + 1]));
                }
                return Collections.unmodifiableList(entries).iterator();
            }
        };
    }
}
