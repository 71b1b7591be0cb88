package dev.kinora.editor.edit.record;

import dev.kinora.editor.edit.timeline.Amount;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/** A block that takes its property along a straight line, inside its eases if it has any. */
record Tween(ActionSpec core, List<ActionSpec> eases) {
    /** The item as a tween, unless it curves, hops, runs backwards or repeats inside an ease. */
    static Optional<Tween> of(Item item) {
        ActionSpec core = item.core();
        List<ActionSpec> wrappers = item.wrapped().wrappers();
        List<ActionSpec> inside =
                wrappers.subList(EvenPass.outside(item.wrapped()).size(), wrappers.size());
        boolean straight =
                Stream.of(Fields.JUMPS, Fields.CONTROL1, Fields.POINTS).noneMatch(core::has);
        return straight
                        && Ends.hasEnd(item)
                        && inside.stream().allMatch(wrapper -> wrapper.is(Catalog.EASE) && wrapper.isComplete())
                ? Optional.of(new Tween(core, inside))
                : Optional.empty();
    }

    double length() {
        return Times.length(core);
    }

    /** How much of the way is done at a time. */
    double share(double time) {
        float share = (float) (time / length());
        for (ActionSpec ease : eases) {
            share = CurveType.curveOf(ease).apply(share);
        }
        return share;
    }

    /** The value that the block states: a goal, an offset or a factor. */
    Amount stated() {
        return core.type()
                .endField()
                .map(field -> Amount.of(core.get(field)))
                .orElseGet(() -> Amount.of(core.is(Catalog.FADE_IN) ? 255 : 0));
    }

    /** The values by time, for a node that has this value when the block starts. */
    DoubleFunction<Amount> values(Amount found) {
        Amount start = core.has(Fields.FROM)
                ? Amount.of(core.get(Fields.FROM))
                : Keys.turnsTheShortWay(core.type()) ? found.wound() : found;
        Amount end = endFrom(start);
        return time -> time <= 0 ? start : start.towards(end, share(time));
    }

    /** Where the block started, if it shows a value at a time. */
    Amount startShowing(double time, Amount seen) {
        double share = share(time);
        if (core.is(Catalog.SCALE_BY)) {
            return seen.over(Amount.ONE.towards(stated(), share)).orElse(seen);
        } else if (core.type().isRelative()) {
            return seen.minus(stated().times(share));
        }
        return Math.abs(1 - share) < 1e-3
                ? seen
                : seen.minus(goalNear(seen).times(share)).times(1 / (1 - share));
    }

    private Amount endFrom(Amount start) {
        if (core.is(Catalog.SCALE_BY)) {
            return start.times(stated());
        }
        return core.type().isRelative() ? start.plus(stated()) : goalNear(start);
    }

    /** An angle is reached the short way, and so perhaps a whole turn from where it is stated. */
    private Amount goalNear(Amount seen) {
        return Keys.turnsTheShortWay(core.type()) ? seen.wound().plus(stated().turnFrom(seen)) : stated();
    }
}
