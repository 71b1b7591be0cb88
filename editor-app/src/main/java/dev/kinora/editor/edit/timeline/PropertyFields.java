package dev.kinora.editor.edit.timeline;

import dev.kinora.internal.document.NodeFields;
import dev.kinora.internal.document.NodeKind;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Property;
import java.util.Optional;

/** Pairs what actions write with the fields of nodes. */
public final class PropertyFields {
    private PropertyFields() {}

    public static Field<?> of(Property property) {
        return switch (property) {
            case POSITION -> NodeFields.POSITION;
            case ROTATION -> NodeFields.ROTATION;
            case SCALE -> NodeFields.SCALE;
            case SKEW -> NodeFields.SKEW;
            case SIZE -> NodeFields.SIZE;
            case OPACITY -> NodeFields.OPACITY;
            case COLOR -> NodeFields.COLOR;
            case VISIBILITY -> NodeFields.VISIBLE;
            case FLIP_X -> NodeFields.FLIP_X;
            case FLIP_Y -> NodeFields.FLIP_Y;
            case PICTURE -> NodeFields.IMAGE;
            case PROGRESS -> NodeFields.PERCENT;
        };
    }

    /** The property that a node's field is, or nothing if no action can change it on that kind of node. */
    public static Optional<Property> propertyOf(Field<?> field, NodeKind kind) {
        return Catalog.ALL.stream()
                .filter(type -> kind.meets(type.needs()))
                .flatMap(type -> type.writes().stream())
                .filter(property -> of(property).equals(field))
                .findFirst();
    }
}
