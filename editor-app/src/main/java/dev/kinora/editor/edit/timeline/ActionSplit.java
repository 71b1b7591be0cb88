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

/** Two actions that together make the motion of one. The first keeps its id, and the caller sets their durations. */
record ActionSplit(ActionSpec first, ActionSpec second) {

    /**
     * Splits an action at a fraction of its length, or gives nothing for a type that cannot be split.
     *
     * @param start gives the value that the action starts from
     */
    static Optional<ActionSplit> of(ActionSpec action, double fraction, Supplier<PropertyValue> start) {
        ActionSpec copy = action.without(Fields.LABEL).withFreshIds();
        if (!action.isComplete() || action.is(Trait.UNSPLITTABLE)) {
            return Optional.empty();
        } else if (action.has(CONTROL1)) {
            return Optional.of(
                    ofBezier(action, copy, fraction, action.type().isRelative() ? PropertyValue.ZERO : start.get()));
        } else if (action.has(Fields.FROM)) {
            PropertyValue middle = PropertyValue.of(action.get(Fields.FROM))
                    .towards(PropertyValue.of(action.get(Fields.TO)), fraction);
            return Optional.of(new ActionSplit(middle.into(action, Fields.TO), middle.into(copy, Fields.FROM)));
        } else if (action.type().fixedGoal().isPresent()) {
            PropertyValue middle = start.get().towards(PropertyValue.statedBy(action), fraction);
            return Optional.of(new ActionSplit(middle.into(action.withType(Catalog.FADE_TO), Fields.OPACITY), copy));
        }
        return action.type().endField().flatMap(field -> {
            PropertyValue end = PropertyValue.statedBy(action);
            if (action.is(Catalog.SCALE_BY)) {
                PropertyValue middle = PropertyValue.ONE.towards(end, fraction);
                return end.over(middle)
                        .map(rest -> new ActionSplit(middle.into(action, field), rest.into(copy, field)));
            } else if (action.type().isRelative()) {
                ActionSpec first = end.times(fraction).rounded().into(action, field);
                return Optional.of(new ActionSplit(
                        first, end.minus(PropertyValue.statedBy(first)).into(copy, field)));
            }
            PropertyValue from = start.get();
            PropertyValue middle = action.is(Trait.SHORT_WAY)
                    ? from.wound().plus(end.turnFrom(from).times(fraction))
                    : from.towards(end, fraction);
            return Optional.of(new ActionSplit(middle.rounded().into(action, field), copy));
        });
    }

    /** De Casteljau's construction. */
    private static ActionSplit ofBezier(ActionSpec action, ActionSpec copy, double fraction, PropertyValue start) {
        PropertyValue control1 = PropertyValue.of(action.get(CONTROL1));
        PropertyValue control2 = PropertyValue.of(action.get(CONTROL2));
        PropertyValue end = PropertyValue.of(action.get(END));
        PropertyValue leaving = start.towards(control1, fraction);
        PropertyValue between = control1.towards(control2, fraction);
        PropertyValue arriving = control2.towards(end, fraction);
        PropertyValue before = leaving.towards(between, fraction);
        PropertyValue after = between.towards(arriving, fraction);
        PropertyValue splitPoint = before.towards(after, fraction).rounded();
        PropertyValue origin = action.type().isRelative() ? splitPoint : PropertyValue.ZERO;
        return new ActionSplit(
                curve(action, leaving, before, splitPoint),
                curve(copy, after.minus(origin), arriving.minus(origin), end.minus(origin)));
    }

    private static ActionSpec curve(
            ActionSpec action, PropertyValue control1, PropertyValue control2, PropertyValue end) {
        return action.with(CONTROL1, control1.rounded().pair())
                .with(CONTROL2, control2.rounded().pair())
                .with(END, end.pair());
    }
}
