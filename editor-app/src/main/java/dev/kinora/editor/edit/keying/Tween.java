package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.spec.Trait;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/** A block that takes its property along a straight line, inside its eases if it has any. */
record Tween(ActionSpec core, List<ActionSpec> eases) {
    /** The item as a tween, unless it curves, hops, runs backwards or repeats inside an ease. */
    static Optional<Tween> of(Item item) {
        ActionSpec core = item.core();
        List<ActionSpec> inside =
                item.wrapped().inner(LinearPass::keepsTimeLinear).wrappers();
        boolean straight =
                Stream.of(Fields.JUMPS, Fields.CONTROL1, Fields.POINTS).noneMatch(core::has);
        boolean onlyEased = inside.stream().allMatch(wrapper -> wrapper.is(Catalog.EASE) && wrapper.isComplete());
        return straight && onlyEased && BlockEnds.hasEnd(item)
                ? Optional.of(new Tween(core, inside))
                : Optional.empty();
    }

    double length() {
        return Durations.decimal(core);
    }

    /** The eased progress at a time, from 0 to 1. */
    double progress(double time) {
        float progress = (float) (time / length());
        for (ActionSpec ease : eases) {
            progress = CurveType.curveOf(ease).apply(progress);
        }
        return progress;
    }

    /** The values by time, for a node that has this value when the block starts. */
    DoubleFunction<PropertyValue> values(PropertyValue found) {
        PropertyValue start = core.has(Fields.FROM)
                ? PropertyValue.of(core.get(Fields.FROM))
                : core.type().is(Trait.SHORT_WAY) ? found.wound() : found;
        PropertyValue end = start.after(core);
        return time -> time <= 0 ? start : start.towards(end, progress(time));
    }

    /** Where the block started, if it shows a value at a time. */
    PropertyValue startShowing(double time, PropertyValue seen) {
        double progress = progress(time);
        if (core.is(Catalog.SCALE_BY)) {
            return seen.over(PropertyValue.ONE.towards(PropertyValue.statedBy(core), progress))
                    .orElse(seen);
        } else if (core.type().isRelative()) {
            return seen.minus(PropertyValue.statedBy(core).times(progress));
        }
        return Math.abs(1 - progress) < 1e-3
                ? seen
                : seen.minus(seen.after(core).times(progress)).times(1 / (1 - progress));
    }
}
