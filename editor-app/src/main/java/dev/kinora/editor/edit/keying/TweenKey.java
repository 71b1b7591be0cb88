package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.Updating;
import dev.kinora.editor.edit.timeline.lanes.Times;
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

/** Keys a value by dividing a tween into blocks that each have their stretch of its curve. */
final class TweenKey {
    /** The share of its way by which a part may stray from the block's curve, where no untouched component depends on it. */
    private static final double LIKENESS = 0.01;

    private final KeySite site;

    TweenKey(KeySite site) {
        this.site = site;
    }

    /** The key, or nothing if dividing would cut a tie or is not the best way to keep a move. */
    Optional<KeyResult> divided(Tween tween) {
        ActionSpec core = tween.core();
        boolean keepsTies = tween.eases().stream()
                        .allMatch(ease -> ease.values().parameters().isEmpty())
                && core.values().parameters().keySet().stream()
                        .noneMatch(field -> core.type().isRelative() || field.equals(Fields.DURATION));
        if (!keepsTies || site.isShiftedByOthers()) {
            return Optional.empty();
        }
        double time =
                site.item.container().isWarped() ? Times.stored(site.ownTime(site.moment.frame())) : site.keyTime();
        List<Integer> frames = site.pass.frames(site.moment.fps()).stream()
                .filter(frame -> site.ownTime(frame) > 0 && site.ownTime(frame) < tween.length())
                .toList();
        DoubleFunction<PropertyValue> values =
                tween.values(site.moment.remembered(List.of(core.id(), site.property), () -> startOf(tween, frames)));
        ValueCurve course = ValueCurve.of(tween.length(), frames.stream().mapToDouble(site::ownTime), values);
        if (site.property.isBytes() && !site.pass.isTooLongToFollow(site.moment.fps())) {
            TreeMap<Double, PropertyValue> known =
                    new TreeMap<>(Map.of(0.0, values.apply(0), tween.length(), values.apply(tween.length())));
            frames.forEach(frame -> known.put(site.ownTime(frame), site.shownOn(frame)));
            course = ValueCurve.through(known, true);
        }
        return divided(tween, course, time);
    }

    private Optional<KeyResult> divided(Tween tween, ValueCurve course, double time) {
        ActionSpec core = tween.core();
        KeyedBlocks keying =
                new KeyedBlocks(site.property, course, time, core.type().isRelative());
        ValueCurve untouched = course.only(PropertyValue.ONE.minus(site.touched));
        List<ValueCurve.Portion> shapes = site.moment.remembered(
                List.of(site.item.id(), site.touched),
                () -> keying.cut((start, end) -> untouched.moves()
                        ? untouched.parts(start, end, KeyActions.tolerance(site.property))
                        : List.of(likeCurve(tween, course.between(start, end)))));
        if (site.property == Property.POSITION && shapes.size() > 2) {
            return Optional.empty();
        }
        List<ActionSpec> blocks = keying.keyed(shapes, keyValue(course.at(time)), site.touched, site.ripple, true);
        blocks = KeyedBlocks.standingFor(tween, blocks);
        return Optional.of(new KeyResult(
                Updating.divide(site.timeline, site.item, EvenPass.outside(site.item.wrapped()), blocks),
                keying.keyIn(shapes, blocks)));
    }

    /** A later pass may start from elsewhere than the first, which the frame that is least far along tells best. */
    private PropertyValue startOf(Tween tween, List<Integer> frames) {
        if (site.pass.isFirst()) {
            return site.atStartOf(tween.core(), site.timeline.animation());
        }
        int frame = frames.stream()
                .min(Comparator.comparingDouble(each -> Math.abs(tween.share(site.ownTime(each)))))
                .orElse(site.moment.frame());
        PropertyValue start = tween.startShowing(site.ownTime(frame), site.shownOn(frame));
        return site.property.isBytes() ? start.map(part -> Math.ceil(part - 1e-3)) : start.roundedScale();
    }

    /** A part with its own stretch of the block's curve, or with the whole curve if no one ease is like that stretch. */
    private static ValueCurve.Portion likeCurve(Tween tween, List<Double> times) {
        double start = times.get(0);
        double end = times.get(times.size() - 1);
        double tolerance = Math.max(1e-6, LIKENESS * Math.abs(tween.share(end) - tween.share(start)));
        return new ValueCurve.Portion(
                start,
                end,
                CurveFit.through(times, time -> new PropertyValue(tween.share(time), 0, 0), tolerance)
                        .orElse(tween.eases()));
    }

    /** The value to key on a course. Other moves may have added to the position that is shown. */
    private PropertyValue keyValue(PropertyValue onCourse) {
        return site.property == Property.POSITION ? onCourse.plus(site.wanted.minus(site.shown)) : site.wanted;
    }
}
