package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.Updating;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleFunction;

/** Keys a value by splitting a tween into blocks that each play their part of its curve. */
record TweenKey(KeySite site) {
    /**
     * How far a segment may stray from the block's curve, as a fraction of its travel, when no untouched component
     * moves.
     */
    private static final double CURVE_TOLERANCE = 0.01;

    /** The key, or nothing if splitting would detach a parameter, or if a move is better keyed another way. */
    Optional<Edit> divided(Tween tween) {
        ActionSpec core = tween.core();
        boolean keepsParameters = tween.eases().stream()
                        .allMatch(ease -> ease.values().derivations().isEmpty())
                && core.values().derivations().keySet().stream()
                        .noneMatch(field -> core.type().isRelative() || field.equals(Fields.DURATION));
        if (!keepsParameters || site.isShiftedByOthers()) {
            return Optional.empty();
        }
        double time =
                site.item.container().isWarped() ? Times.stored(site.ownTime(site.playhead.frame())) : site.keyTime();
        List<Integer> frames = site.pass.frames().stream()
                .filter(frame -> site.ownTime(frame) > 0 && site.ownTime(frame) < tween.length())
                .toList();
        DoubleFunction<PropertyValue> values =
                tween.values(site.playhead.cached(List.of(core.id(), site.property), () -> startOf(tween, frames)));
        ValueCurve curve = ValueCurve.of(tween.length(), frames.stream().mapToDouble(site::ownTime), values);
        if (site.property.isBytes() && !site.pass.isTooLongToSample()) {
            TreeMap<Double, PropertyValue> known =
                    new TreeMap<>(Map.of(0.0, values.apply(0), tween.length(), values.apply(tween.length())));
            frames.forEach(frame -> known.put(site.ownTime(frame), site.shownOn(frame)));
            curve = ValueCurve.through(known, true);
        }
        return divided(tween, curve, time);
    }

    private Optional<Edit> divided(Tween tween, ValueCurve curve, double time) {
        ActionSpec core = tween.core();
        KeyedBlocks builder =
                new KeyedBlocks(site.property, curve, time, core.type().isRelative());
        ValueCurve untouched = curve.only(PropertyValue.ONE.minus(site.touched));
        List<ValueCurve.Segment> segments = site.playhead.cached(
                List.of(site.item.id(), site.touched),
                () -> builder.cut((start, end) -> untouched.moves()
                        ? untouched.segments(start, end, KeyActions.tolerance(site.property))
                        : List.of(easedSegment(tween, curve.between(start, end)))));
        if (site.property == Property.POSITION && segments.size() > 2) {
            return Optional.empty();
        }
        List<ActionSpec> blocks = builder.blocks(segments, keyValue(curve.at(time)), site.touched, site.ripple, true);
        blocks = KeyedBlocks.replacing(tween, blocks);
        List<ActionSpec> wrappers = site.item.wrapped().outer(LinearPass::keepsTimeLinear);
        AnimationSpec divided = Updating.divide(site.timeline, site.item, wrappers, blocks);
        return Optional.of(new Edit.Done(divided, List.of(builder.keyBlockId(segments, blocks))));
    }

    /**
     * The value that the tween starts from. In a later pass it is worked back from the frame with the least progress.
     */
    private PropertyValue startOf(Tween tween, List<Integer> frames) {
        if (site.pass.isFirst()) {
            return site.atStartOf(tween.core(), site.timeline.animation());
        }
        int frame = frames.stream()
                .min(Comparator.comparingDouble(each -> Math.abs(tween.progress(site.ownTime(each)))))
                .orElse(site.playhead.frame());
        PropertyValue start = tween.startShowing(site.ownTime(frame), site.shownOn(frame));
        return site.property.isBytes() ? start.map(part -> Math.ceil(part - 1e-3)) : start.roundedScale();
    }

    /** A segment eased like its part of the block's curve, or by the whole curve if no single ease fits that part. */
    private static ValueCurve.Segment easedSegment(Tween tween, List<Double> times) {
        double start = times.get(0);
        double end = times.get(times.size() - 1);
        double tolerance = Math.max(1e-6, CURVE_TOLERANCE * Math.abs(tween.progress(end) - tween.progress(start)));
        Optional<List<ActionSpec>> fitted =
                CurveFit.through(times, time -> new PropertyValue(tween.progress(time), 0, 0), tolerance);
        return new ValueCurve.Segment(start, end, fitted.orElse(tween.eases()));
    }

    /** The value to key, given the curve's value there. Other moves may have added to the position that is shown. */
    private PropertyValue keyValue(PropertyValue onCurve) {
        return site.property == Property.POSITION ? onCurve.plus(site.wanted.minus(site.shown)) : site.wanted;
    }
}
