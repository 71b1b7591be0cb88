package dev.kinora.editor.formats.csd;

import dev.kinora.internal.document.NodeFields;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;

/** The properties that move smoothly between keys, in the order of their lanes. */
enum Tweened {
    POSITION,
    SCALE,
    ROTATION,
    OPACITY,
    COLOR;

    Triple of(NodeSpec node) {
        return switch (this) {
            case POSITION -> Triple.of(node.get(NodeFields.POSITION));
            case SCALE -> Triple.of(node.get(NodeFields.SCALE));
            case ROTATION -> Triple.of(node.get(NodeFields.ROTATION));
            case OPACITY -> Triple.of(node.get(NodeFields.OPACITY));
            case COLOR -> Triple.of(node.get(NodeFields.COLOR));
        };
    }

    NodeSpec put(NodeSpec node, Triple value) {
        return switch (this) {
            case POSITION -> node.with(NodeFields.POSITION, value.pair());
            case SCALE -> node.with(NodeFields.SCALE, value.pair());
            case ROTATION -> node.with(NodeFields.ROTATION, value.pair());
            case OPACITY -> node.with(NodeFields.OPACITY, (int) value.x());
            case COLOR -> node.with(NodeFields.COLOR, value.color());
        };
    }

    /** The value that a node holds part of the way from one key to the next. */
    Triple between(Triple from, Triple to, float share) {
        Triple exact = from.towards(to, share);
        if (this == OPACITY || this == COLOR) {
            return exact.asBytes();
        }
        return share == 0 || share == 1 ? exact : exact.rounded();
    }

    /** The action that sets a value when an animation starts, whatever an earlier one has left. */
    ActionSpec start(Triple own, Triple value) {
        return switch (this) {
            case POSITION -> ActionSpec.of(Catalog.PLACE).with(Fields.POSITION, value.pair());
            case ROTATION ->
                ActionSpec.of(Catalog.ROTATE_TO)
                        .with(Fields.DURATION, 0f)
                        .with(
                                Fields.ANGLE,
                                new Triple(nearestTurn(own.x(), value.x()), nearestTurn(own.y(), value.y()), 0)
                                        .rounded()
                                        .pair());
            default -> change(own, value, 0);
        };
    }

    /** The same direction within half a turn of where {@code RotateTo} starts, as it would go no further. */
    private static float nearestTurn(float own, float angle) {
        return angle - 360 * (float) Math.rint((angle - own % 360) / 360);
    }

    /** A linear block. Turns are relative, since keys go the whole way round where {@code RotateTo} would not. */
    ActionSpec change(Triple from, Triple to, float seconds) {
        ActionSpec action = switch (this) {
            case POSITION -> ActionSpec.of(Catalog.MOVE_TO).with(Fields.POSITION, to.pair());
            case SCALE -> ActionSpec.of(Catalog.SCALE_TO).with(Fields.SCALE, to.pair());
            case ROTATION ->
                ActionSpec.of(Catalog.ROTATE_BY)
                        .with(
                                Fields.ANGLE,
                                Triple.of(to.pair().minus(from.pair()))
                                        .rounded()
                                        .pair());
            case OPACITY -> ActionSpec.of(Catalog.FADE_TO).with(Fields.OPACITY, (int) to.x());
            case COLOR -> ActionSpec.of(Catalog.TINT_TO).with(Fields.COLOR, to.color());
        };
        return action.with(Fields.DURATION, seconds);
    }
}
