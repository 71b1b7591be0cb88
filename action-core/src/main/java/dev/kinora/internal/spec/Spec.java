package dev.kinora.internal.spec;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * An immutable object made of fields. A change returns a copy, or this very object if nothing changed, so that
 * {@code ==} means unchanged.
 */
public abstract class Spec<S extends Spec<S>> {
    private static final AtomicLong LAST_ID = new AtomicLong();

    private final List<Field<?>> fields;
    private final Values values;
    private int hash;

    protected Spec(List<Field<?>> fields, Values values) {
        this.fields = fields;
        this.values = values;
    }

    /** The fields that this object may have, in the order in which files list them. */
    public final List<Field<?>> fields() {
        return fields;
    }

    /** The same object, in-memory identity included, holding other values. */
    public abstract S withValues(Values changed);

    /** What else, beside the values, two specs must share to be equal. */
    protected Object structure() {
        return fields;
    }

    /** Hands out the in-memory identity of a block or track. It is never saved and takes no part in equality. */
    protected static long nextId() {
        return LAST_ID.incrementAndGet();
    }

    @SuppressWarnings("unchecked") // Each subclass gives itself as S.
    private S self() {
        return (S) this;
    }

    public final Values values() {
        return values;
    }

    /** The field's value, or its {@link Field#fallback()}. A derived one reads as it was last resolved. */
    public <T> T get(Field<T> field) {
        Object value = values.byField().get(field);
        return value == null ? field.fallback() : field.cast(value);
    }

    /** Whether the field holds a value other than its default. */
    public final boolean has(Field<?> field) {
        return values.byField().containsKey(field);
    }

    public final <T> S with(Field<T> field, T value) {
        if (!accepts(field)) {
            throw new IllegalArgumentException(this + " has no field " + field);
        }
        boolean same = isSame(values.byField().get(field), value, field)
                && !values.derivations().containsKey(field)
                && !values.extras().containsKey(field.name());
        return same ? self() : withValues(values.with(field, value));
    }

    protected boolean accepts(Field<?> field) {
        return fields.contains(field);
    }

    /** Child actions are compared by identity: an equal child may still be another block. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(@Nullable Object stored, Object value, Field<?> field) {
        if (field.kind() == FieldKind.ACTION || field.kind() == FieldKind.ACTIONS) {
            return stored == value;
        }
        return stored == null ? field.isDefault(value) : value.equals(stored);
    }

    public final S without(Field<?> field) {
        return mentions(field) ? withValues(values.without(field)) : self();
    }

    /** Whether a file would have this field: as a value, a derivation, or something unreadable. */
    public final boolean mentions(Field<?> field) {
        return has(field)
                || values.derivations().containsKey(field)
                || values.extras().containsKey(field.name());
    }

    public final Map<String, Extra> extras() {
        return values.extras();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Spec<?> that
                        && values.equals(that.values)
                        && structure().equals(that.structure()));
    }

    @Override
    public final int hashCode() {
        if (hash == 0) {
            hash = 31 * structure().hashCode() + values.hashCode();
        }
        return hash;
    }
}
