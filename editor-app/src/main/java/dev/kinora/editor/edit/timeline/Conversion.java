package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.spec.SharedLists;
import dev.kinora.internal.spec.Trait;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Converts between the By and To forms of an action. */
public final class Conversion {
    private Conversion() {}

    /** {@code MoveTo} for {@code MoveBy} and the other way round, or nothing for a type that has no counterpart. */
    public static Optional<ActionType> counterpart(ActionType type) {
        String name = type.name();
        return type.endField().isEmpty()
                ? Optional.empty()
                : Catalog.named(name.substring(0, name.length() - 2) + (type.isRelative() ? "To" : "By"));
    }

    /** Turns a By block into a To block or back. It is refused where the other cannot make the same motion, as in a loop that travels. */
    public static Edit convert(Timeline timeline, long id, Assets assets, Work work) {
        Optional<Item> found = timeline.item(id);
        if (found.isEmpty()) {
            return Edit.Refused.nothingSelected();
        }
        ActionSpec block = found.get().core();
        Optional<ActionType> other = counterpart(block.type()).filter(type -> block.isComplete());
        if (other.isEmpty()) {
            return Edit.Refused.because("convert-type", block.type().name());
        } else if (block.values().derivations().keySet().stream().anyMatch(field -> isValue(block, field))) {
            return Edit.Refused.because("convert-parameter");
        }
        TimelineProbe probe = new TimelineProbe(timeline, List.of(found.get()), assets, work);
        PropertyValue start = probe.starts(TimelineProbe.BEFORE_COMPARING).apply(block);
        Edit edit = Updating.replace(timeline, id, converted(block, other.get(), start), false);
        return probe.ifSameMotion(edit, "convert-changes-motion", other.get().name());
    }

    /** Whether a field says where a block goes, and so differs between By and To. */
    static boolean isValue(ActionSpec block, Field<?> field) {
        return block.type().endField().equals(Optional.of(field))
                || field.equals(Fields.CONTROL1)
                || field.equals(Fields.CONTROL2);
    }

    private static ActionSpec converted(ActionSpec block, ActionType type, PropertyValue start) {
        UnaryOperator<PropertyValue> change = value -> converted(block, value, start);
        ActionSpec result = block.withType(type);
        if (block.has(Fields.POINTS)) {
            UnaryOperator<Vec2> ofPoint =
                    point -> change.apply(PropertyValue.of(point)).pair();
            return result.with(Fields.POINTS, SharedLists.map(block.get(Fields.POINTS), ofPoint));
        }
        for (Field<?> field : block.fields()) {
            if (isValue(block, field)) {
                Field<?> target =
                        type.fields().contains(field) ? field : type.endField().orElseThrow();
                result = change.apply(PropertyValue.of(block.get(field))).into(result, target);
            }
        }
        return result;
    }

    private static PropertyValue converted(ActionSpec block, PropertyValue value, PropertyValue start) {
        Property property = block.type().writes().orElseThrow();
        // No factor can change a scale of 0. The caller's comparison of the motions catches that case.
        PropertyValue exact = block.type().isRelative()
                ? property.after(start, value)
                : block.is(Trait.SHORT_WAY)
                        ? value.turnFrom(start)
                        : property.change(start, value).orElse(value);
        return property == Property.SCALE ? exact : exact.rounded();
    }
}
