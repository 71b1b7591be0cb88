package dev.kinora.internal.spec;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An immutable object made of fields. A change returns a copy, or this very object if nothing changed, so that
 * {@code ==} means unchanged.
 */
public abstract class Spec<S extends Spec<S>> {
    private final Values values;

    protected Spec(Values values) {
        this.values = values;
    }

    /** The fields that this object may have, in the order in which files list them. */
    public abstract List<Field<?>> fields();

    /** The same object, in-memory identity included, holding other values. */
    public abstract S withValues(Values changed);

    protected abstract S self();

    public final Values values() {
        return values;
    }

    /** The field's value, or its {@link Field#fallback()}. A parameter reads as its declared value. */
    public <T> T get(Field<T> field) {
        Object value = values.byField().get(field);
        return value == null ? field.fallback() : field.cast(value);
    }

    /** Whether the field holds a value other than its default. */
    public final boolean has(Field<?> field) {
        return values.byField().containsKey(field);
    }

    public final <T> S with(Field<T> field, T value) {
        if (!fields().contains(field)) {
            throw new IllegalArgumentException(this + " has no field " + field);
        }
        boolean same = isSame(values.byField().get(field), value, field)
                && !values.parameters().containsKey(field)
                && !values.extras().containsKey(field.name());
        return same ? self() : withValues(values.with(field, value));
    }

    /** Child actions are compared by identity: an equal child may still be another block. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(@Nullable Object stored, Object value, Field<?> field) {
        if (field.kind() == FieldKind.ACTION || field.kind() == FieldKind.ACTIONS) {
            return stored == value;
        }
        return value.equals(stored == null && field.hasDefault() ? field.fallback() : stored);
    }

    public final S without(Field<?> field) {
        return mentions(field) ? withValues(values.without(field)) : self();
    }

    /** Whether a file would have this field: as a value, a parameter, or something unreadable. */
    public final boolean mentions(Field<?> field) {
        return has(field)
                || values.parameters().containsKey(field)
                || values.extras().containsKey(field.name());
    }

    public final Map<String, Extra> extras() {
        return values.extras();
    }
}
