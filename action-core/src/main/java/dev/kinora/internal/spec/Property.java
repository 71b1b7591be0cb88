package dev.kinora.internal.spec;

import java.util.Optional;
import java.util.function.Predicate;

/** What an action changes about its node. */
public enum Property {
    POSITION(NodeFields.POSITION),
    ROTATION(NodeFields.ROTATION),
    SCALE(NodeFields.SCALE),
    SKEW(NodeFields.SKEW),
    SIZE(NodeFields.SIZE),
    OPACITY(NodeFields.OPACITY),
    COLOR(NodeFields.COLOR),
    VISIBILITY(NodeFields.VISIBLE),
    FLIP_X(NodeFields.FLIP_X),
    FLIP_Y(NodeFields.FLIP_Y),
    PICTURE(NodeFields.IMAGE),
    PROGRESS(NodeFields.PERCENT),
    TEXT(NodeFields.TEXT),
    Z(NodeFields.Z),
    EMITTING(NodeFields.EMITTING);

    @SuppressWarnings("ImmutableEnumChecker") // A field never changes.
    private final Field<?> field;

    Property(Field<?> field) {
        this.field = field;
    }

    /** The property that a node's field is, or nothing if no action can change it on a node that meets only those needs. */
    public static Optional<Property> of(Field<?> field, Predicate<ActionType.Needs> meets) {
        return Catalog.ALL.stream()
                .filter(type -> meets.test(type.needs()))
                .flatMap(type -> type.writes().stream())
                .filter(property -> property.field.equals(field))
                .findFirst();
    }

    /** The field of a node that holds this at Rest. */
    public Field<?> field() {
        return field;
    }

    /** Whether this jumps from one value to the next. The others have a {@link PropertyValue}. */
    public boolean isStepped() {
        return field.kind() == FieldKind.BOOLEAN || field.kind() == FieldKind.IMAGE || this == TEXT || this == Z;
    }

    /** Whether the engine keeps each component as a whole number from 0 to 255. */
    public boolean isBytes() {
        return this == OPACITY || this == COLOR;
    }

    /** Whether two values of this property's field look the same. */
    public boolean isSame(Object one, Object other) {
        return isStepped()
                ? one.equals(other)
                : PropertyValue.of(one).minus(PropertyValue.of(other)).largest() < (this == SCALE ? 1e-3 : 1e-2);
    }

    /** Where a By action's change leads from a value: scales multiply, and the rest add. */
    public PropertyValue after(PropertyValue start, PropertyValue change) {
        return this == SCALE ? start.times(change) : start.plus(change);
    }

    /** The change that leads from one value to another, or nothing, as from a scale of 0. */
    public Optional<PropertyValue> change(PropertyValue start, PropertyValue end) {
        return this == SCALE ? end.over(start) : Optional.of(end.minus(start));
    }
}
