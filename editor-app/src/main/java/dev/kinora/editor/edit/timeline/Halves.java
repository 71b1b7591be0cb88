package dev.kinora.editor.edit.timeline;

import static dev.kinora.internal.spec.Fields.CONTROL1;
import static dev.kinora.internal.spec.Fields.CONTROL2;
import static dev.kinora.internal.spec.Fields.END;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Two actions that together take the course of one, durations aside. The first keeps its identity. */
record Halves(ActionSpec first, ActionSpec second) {
    private static final Set<ActionType> CROOKED = Set.of(Catalog.JUMP_BY, Catalog.JUMP_TO);

    /**
     * Parts an action at a share of its length, or gives nothing for a type that cannot be parted.
     *
     * @param start gives the value that the action starts from
     */
    static Optional<Halves> of(ActionSpec action, double part, Supplier<Amount> start) {
        ActionSpec copy = action.without(Fields.LABEL).withFreshIds();
        if (!action.isComplete() || CROOKED.contains(action.type()) || action.has(Fields.POINTS)) {
            return Optional.empty();
        } else if (action.has(CONTROL1)) {
            return Optional.of(ofBezier(action, copy, part, action.type().isRelative() ? Amount.ZERO : start.get()));
        } else if (action.has(Fields.FROM)) {
            Amount middle = Amount.of(action.get(Fields.FROM)).towards(Amount.of(action.get(Fields.TO)), part);
            return Optional.of(new Halves(middle.into(action, Fields.TO), middle.into(copy, Fields.FROM)));
        } else if (action.is(Catalog.FADE_IN) || action.is(Catalog.FADE_OUT)) {
            Amount middle = start.get().towards(Amount.of(action.is(Catalog.FADE_IN) ? 255 : 0), part);
            return Optional.of(new Halves(middle.into(action.withType(Catalog.FADE_TO), Fields.OPACITY), copy));
        }
        return action.type().endField().flatMap(field -> {
            Amount end = Amount.of(action.get(field));
            if (!action.type().isRelative()) {
                return Optional.of(
                        new Halves(middle(action, start.get(), end, part).into(action, field), copy));
            }
            if (action.is(Catalog.SCALE_BY)) {
                Amount middle = Amount.ONE.towards(end, part);
                return end.over(middle).map(rest -> new Halves(middle.into(action, field), rest.into(copy, field)));
            }
            ActionSpec first = end.times(part).rounded().into(action, field);
            return Optional.of(
                    new Halves(first, end.minus(Amount.of(first.get(field))).into(copy, field)));
        });
    }

    private static Amount middle(ActionSpec action, Amount start, Amount end, double part) {
        if (!action.is(Catalog.ROTATE_TO) && !action.is(Catalog.SKEW_TO)) {
            return start.towards(end, part).rounded();
        }
        return start.wound().plus(end.turnFrom(start).times(part)).rounded();
    }

    /** De Casteljau's construction. */
    private static Halves ofBezier(ActionSpec action, ActionSpec copy, double part, Amount start) {
        Amount control1 = Amount.of(action.get(CONTROL1));
        Amount control2 = Amount.of(action.get(CONTROL2));
        Amount end = Amount.of(action.get(END));
        Amount leaving = start.towards(control1, part);
        Amount between = control1.towards(control2, part);
        Amount arriving = control2.towards(end, part);
        Amount before = leaving.towards(between, part);
        Amount after = between.towards(arriving, part);
        Amount joint = before.towards(after, part).rounded();
        Amount origin = action.type().isRelative() ? joint : Amount.ZERO;
        return new Halves(
                curve(action, leaving, before, joint),
                curve(copy, after.minus(origin), arriving.minus(origin), end.minus(origin)));
    }

    private static ActionSpec curve(ActionSpec action, Amount control1, Amount control2, Amount end) {
        return action.with(CONTROL1, control1.rounded().pair())
                .with(CONTROL2, control2.rounded().pair())
                .with(END, end.pair());
    }
}
