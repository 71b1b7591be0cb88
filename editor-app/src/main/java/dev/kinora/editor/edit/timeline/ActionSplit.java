package dev.kinora.editor.edit.timeline;

import static dev.kinora.internal.spec.Fields.CONTROL1;
import static dev.kinora.internal.spec.Fields.CONTROL2;
import static dev.kinora.internal.spec.Fields.END;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.spec.Trait;
import java.util.Optional;
import java.util.function.Supplier;

/** Two actions that together take the course of one, durations aside. The first keeps its identity. */
record ActionSplit(ActionSpec first, ActionSpec second) {

    /**
     * Parts an action at a share of its length, or gives nothing for a type that cannot be parted.
     *
     * @param start gives the value that the action starts from
     */
    static Optional<ActionSplit> of(ActionSpec action, double part, Supplier<PropertyValue> start) {
        ActionSpec copy = action.without(Fields.LABEL).withFreshIds();
        if (!action.isComplete() || action.is(Trait.UNSPLITTABLE)) {
            return Optional.empty();
        } else if (action.has(CONTROL1)) {
            return Optional.of(
                    ofBezier(action, copy, part, action.type().isRelative() ? PropertyValue.ZERO : start.get()));
        } else if (action.has(Fields.FROM)) {
            PropertyValue middle =
                    PropertyValue.of(action.get(Fields.FROM)).towards(PropertyValue.of(action.get(Fields.TO)), part);
            return Optional.of(new ActionSplit(middle.into(action, Fields.TO), middle.into(copy, Fields.FROM)));
        } else if (action.type().fixedGoal().isPresent()) {
            PropertyValue middle = start.get().towards(PropertyValue.statedBy(action), part);
            return Optional.of(new ActionSplit(middle.into(action.withType(Catalog.FADE_TO), Fields.OPACITY), copy));
        }
        return action.type().endField().flatMap(field -> {
            PropertyValue end = PropertyValue.of(action.get(field));
            if (!action.type().isRelative()) {
                return Optional.of(
                        new ActionSplit(middle(action, start.get(), end, part).into(action, field), copy));
            }
            if (action.is(Catalog.SCALE_BY)) {
                PropertyValue middle = PropertyValue.ONE.towards(end, part);
                return end.over(middle)
                        .map(rest -> new ActionSplit(middle.into(action, field), rest.into(copy, field)));
            }
            ActionSpec first = end.times(part).rounded().into(action, field);
            return Optional.of(new ActionSplit(
                    first, end.minus(PropertyValue.of(first.get(field))).into(copy, field)));
        });
    }

    private static PropertyValue middle(ActionSpec action, PropertyValue start, PropertyValue end, double part) {
        if (!action.is(Trait.SHORT_WAY)) {
            return start.towards(end, part).rounded();
        }
        return start.wound().plus(end.turnFrom(start).times(part)).rounded();
    }

    /** De Casteljau's construction. */
    private static ActionSplit ofBezier(ActionSpec action, ActionSpec copy, double part, PropertyValue start) {
        PropertyValue control1 = PropertyValue.of(action.get(CONTROL1));
        PropertyValue control2 = PropertyValue.of(action.get(CONTROL2));
        PropertyValue end = PropertyValue.of(action.get(END));
        PropertyValue leaving = start.towards(control1, part);
        PropertyValue between = control1.towards(control2, part);
        PropertyValue arriving = control2.towards(end, part);
        PropertyValue before = leaving.towards(between, part);
        PropertyValue after = between.towards(arriving, part);
        PropertyValue joint = before.towards(after, part).rounded();
        PropertyValue origin = action.type().isRelative() ? joint : PropertyValue.ZERO;
        return new ActionSplit(
                curve(action, leaving, before, joint),
                curve(copy, after.minus(origin), arriving.minus(origin), end.minus(origin)));
    }

    private static ActionSpec curve(
            ActionSpec action, PropertyValue control1, PropertyValue control2, PropertyValue end) {
        return action.with(CONTROL1, control1.rounded().pair())
                .with(CONTROL2, control2.rounded().pair())
                .with(END, end.pair());
    }
}
