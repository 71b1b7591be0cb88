package dev.kinora.editor.formats.studio.source;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;

/** The properties that move smoothly between keys, in the order of their lanes. */
public enum TweenedProperty {
    POSITION(Property.POSITION),
    SCALE(Property.SCALE),
    ROTATION(Property.ROTATION),
    OPACITY(Property.OPACITY),
    COLOR(Property.COLOR);

    /** Studio writes four decimals, and often leaves 0.0001 where a value has not changed. */
    private static final double NOISE = 1.5e-4;

    private final Property property;

    TweenedProperty(Property property) {
        this.property = property;
    }

    public static boolean areNear(PropertyValue one, PropertyValue other) {
        return one.minus(other).largest() < NOISE;
    }

    public PropertyValue of(NodeSpec node) {
        Object value = node.get(property.field());
        return value instanceof Vec2 pair ? PropertyValue.ofFloats(pair) : PropertyValue.of(value);
    }

    /** A key's value on a node whose scale is multiplied by {@code mirror}. */
    public PropertyValue mirrored(PropertyValue value, Vec2 mirror) {
        return this == SCALE ? PropertyValue.ofFloats(mirrored(value.floats(), mirror)) : value;
    }

    public static Vec2 mirrored(Vec2 scale, Vec2 mirror) {
        return new Vec2(scale.x() * mirror.x(), scale.y() * mirror.y());
    }

    public NodeSpec put(NodeSpec node, PropertyValue value) {
        return switch (this) {
            case POSITION -> node.with(NodeFields.POSITION, value.floats());
            case SCALE -> node.with(NodeFields.SCALE, value.floats());
            case ROTATION -> node.with(NodeFields.ROTATION, value.floats());
            case OPACITY -> node.with(NodeFields.OPACITY, (int) value.x());
            case COLOR -> node.with(NodeFields.COLOR, value.color());
        };
    }

    /** The value that a node holds part of the way from one key to the next. */
    public PropertyValue between(PropertyValue from, PropertyValue to, float fraction) {
        PropertyValue exact = fraction == 1
                ? to
                : new PropertyValue(
                        between(from.x(), to.x(), fraction),
                        between(from.y(), to.y(), fraction),
                        between(from.z(), to.z(), fraction));
        if (property.isBytes()) {
            return exact.asBytes();
        }
        return fraction == 0 || fraction == 1
                ? exact
                : PropertyValue.ofFloats(exact.roundedScale().floats());
    }

    /** In floats, as Studio's player has it, since the last bit can change the truncated byte. */
    private static float between(double from, double to, float fraction) {
        return (float) from + ((float) to - (float) from) * fraction;
    }

    /** The action that sets a value when an animation starts, whatever an earlier one has left. */
    public ActionSpec start(PropertyValue own, PropertyValue value) {
        return switch (this) {
            case POSITION -> ActionSpec.of(Catalog.PLACE).with(Fields.POSITION, value.floats());
            case ROTATION ->
                ActionSpec.of(Catalog.ROTATE_TO)
                        .with(Fields.DURATION, 0f)
                        .with(
                                Fields.ANGLE,
                                new PropertyValue(nearestTurn(own.x(), value.x()), nearestTurn(own.y(), value.y()), 0)
                                        .roundedScale()
                                        .floats());
            default -> change(own, value, 0);
        };
    }

    /** The same direction within half a turn of where {@code RotateTo} starts, as it would go no further. */
    private static double nearestTurn(double own, double angle) {
        return angle - 360 * Math.rint((angle - own % 360) / 360);
    }

    /** A linear block. Turns are relative, since keys go the whole way round where {@code RotateTo} would not. */
    public ActionSpec change(PropertyValue from, PropertyValue to, float seconds) {
        ActionSpec action = switch (this) {
            case POSITION -> ActionSpec.of(Catalog.MOVE_TO).with(Fields.POSITION, to.floats());
            case SCALE -> ActionSpec.of(Catalog.SCALE_TO).with(Fields.SCALE, to.floats());
            case ROTATION ->
                ActionSpec.of(Catalog.ROTATE_BY)
                        .with(Fields.ANGLE, to.minus(from).roundedScale().floats());
            case OPACITY -> ActionSpec.of(Catalog.FADE_TO).with(Fields.OPACITY, (int) to.x());
            case COLOR -> ActionSpec.of(Catalog.TINT_TO).with(Fields.COLOR, to.color());
        };
        return action.with(Fields.DURATION, seconds);
    }
}
