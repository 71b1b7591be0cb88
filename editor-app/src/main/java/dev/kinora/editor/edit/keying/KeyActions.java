package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The actions that Record writes. */
public final class KeyActions {
    private KeyActions() {}

    /**
     * An action that sets a value at once. A picture lasts one frame, since an {@code Animate} of no length shows
     * nothing.
     */
    public static ActionSpec setting(Property property, Object value, double frameLength) {
        return switch (property) {
            case POSITION -> numbersOf(value).into(ActionSpec.of(Catalog.PLACE), Fields.POSITION);
            case VISIBILITY -> ActionSpec.of(value.equals(true) ? Catalog.SHOW : Catalog.HIDE);
            case EMITTING -> ActionSpec.of(value.equals(true) ? Catalog.START_PARTICLES : Catalog.STOP_PARTICLES);
            case FLIP_X -> ActionSpec.of(Catalog.FLIP_X).with(Fields.FLIP, value.equals(true));
            case FLIP_Y -> ActionSpec.of(Catalog.FLIP_Y).with(Fields.FLIP, value.equals(true));
            case TEXT -> ActionSpec.of(Catalog.SET_TEXT).with(Fields.TEXT, value.toString());
            case Z -> ActionSpec.of(Catalog.SET_Z).with(Fields.Z, (Integer) value);
            case PICTURE ->
                ActionSpec.of(Catalog.ANIMATE)
                        .with(Fields.FRAMES, List.of(new FrameSpec(value.toString(), 1)))
                        .with(Fields.DELAY, Times.stored(frameLength));
            default -> block(basicType(property, false), numbersOf(value), 0);
        };
    }

    private static PropertyValue numbersOf(Object value) {
        return value instanceof PropertyValue numbers ? numbers : PropertyValue.of(value);
    }

    /** A linear change. Position and rotation use By actions, which work from any start and keep full turns. */
    static ActionSpec change(Property property, PropertyValue from, PropertyValue to, double length) {
        return switch (property) {
            case POSITION -> block(Catalog.MOVE_BY, to.minus(from).rounded(), length);
            case ROTATION -> block(Catalog.ROTATE_BY, to.minus(from).rounded(), length);
            default -> block(basicType(property, false), to, length);
        };
    }

    /** A linear block from one value to another. It is of the other kind, By or To, where the wanted one cannot get there. */
    static ActionSpec between(
            Property property, PropertyValue from, PropertyValue to, double length, boolean relative) {
        ActionType absolute = basicType(property, false);
        if (property == Property.SCALE) {
            return to.over(from)
                    .filter(factor -> relative)
                    .map(factor -> block(Catalog.SCALE_BY, factor, length))
                    .orElseGet(() -> block(absolute, to, length));
        }
        boolean tooFar = absolute.is(Trait.SHORT_WAY)
                && from.wound().plus(to.turnFrom(from)).minus(to).largest() > 1e-3;
        return relative || tooFar
                ? block(basicType(property, true), to.minus(from).roundedScale(), length)
                : block(absolute, to, length);
    }

    static ActionSpec delay(double length) {
        return ActionSpec.delay(Times.stored(length));
    }

    /** How far a value may stray and still count as the same. */
    static double tolerance(Property property) {
        return property.isBytes() ? 0.999 : property == Property.SCALE ? 0.0005 : 0.008;
    }

    /** The basic By or To action of a property, which the catalog lists first. */
    private static ActionType basicType(Property property, boolean relative) {
        return Catalog.ALL.stream()
                .filter(type -> type.writes().equals(Optional.of(property))
                        && type.endField().isPresent()
                        && type.isRelative() == relative)
                .findFirst()
                .orElseThrow();
    }

    private static ActionSpec block(ActionType type, PropertyValue value, double length) {
        return value.into(
                ActionSpec.of(type).with(Fields.DURATION, Times.stored(length)),
                type.endField().orElseThrow());
    }

    /** An {@code Animate} with the frame that shows at a fraction of its length replaced by another picture. */
    static ActionSpec withFrameAt(ActionSpec animate, double fraction, String image) {
        List<FrameSpec> frames = new ArrayList<>(animate.get(Fields.FRAMES));
        double units = fraction
                * animate.get(Fields.LOOPS)
                % 1
                * frames.stream().mapToDouble(FrameSpec::units).sum();
        int index = 0;
        while (index < frames.size() - 1 && units >= frames.get(index).units()) {
            units -= frames.get(index++).units();
        }
        FrameSpec old = frames.get(index);
        frames.set(index, new FrameSpec(image, old.units(), old.extras()));
        return animate.with(Fields.FRAMES, List.copyOf(frames));
    }
}
