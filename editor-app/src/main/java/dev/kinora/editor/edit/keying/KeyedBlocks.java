package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Makes the blocks that play a course with a key in it.
 *
 * @param time that of the key
 * @param relative whether the blocks are By blocks
 */
record KeyedBlocks(Property property, ValueCurve course, double time, boolean relative) {
    /**
     * The parts before the key and after it. The engine drops the fraction of an opacity or a colour, so these wait for a
     * moment on the key, where the least rounding of time would else show one less.
     */
    List<ValueCurve.Portion> cut(BiFunction<Double, Double, List<ValueCurve.Portion>> follow) {
        List<ValueCurve.Portion> parts = new ArrayList<>();
        boolean waits = property.isBytes() && time > 2 * Times.STEP && time < course.length() - 4 * Times.STEP;
        double reached = waits ? time - Times.STEP : time;
        double left = waits ? time + 3 * Times.STEP : time;
        parts.addAll(follow.apply(0.0, reached));
        parts.addAll(follow.apply(left, course.length()));
        return parts;
    }

    /**
     * The blocks and waits for those parts.
     *
     * @param ripple whether all after the key moves along with it
     * @param gradual whether the change builds up over all parts, and not only over the two that meet at the key
     */
    List<ActionSpec> keyed(
            List<ValueCurve.Portion> parts, PropertyValue key, PropertyValue touched, boolean ripple, boolean gradual) {
        List<ActionSpec> blocks = new ArrayList<>();
        PropertyValue change = key.minus(course.at(time)).where(touched, PropertyValue.ZERO);
        int keyPart = keyPart(parts);
        PropertyValue from = course.at(0);
        for (int i = 0; i < parts.size(); i++) {
            ValueCurve.Portion part = parts.get(i);
            double end = part.end();
            double weight = i < keyPart ? end / time : (course.length() - end) / (course.length() - time);
            PropertyValue to = course.at(end);
            if (i == keyPart) {
                to = key;
            } else if (ripple && i > keyPart) {
                to = property == Property.SCALE
                        ? to.times(key.over(course.at(time)).orElse(PropertyValue.ONE))
                        : to.plus(change);
            } else if (gradual) {
                to = to.plus(change.times(weight));
            }
            to = rounded(to);
            if (i > 0 && part.start() > parts.get(i - 1).end()) {
                blocks.add(KeyActions.waiting(part.start() - parts.get(i - 1).end()));
            }
            ActionSpec block = KeyActions.between(property, from, to, end - part.start(), relative);
            blocks.add(new Wrapped(part.eases(), block).action().withFreshIds());
            from = to;
        }
        return blocks;
    }

    /** By blocks count from the start, so it is the distance from there that is round. */
    private PropertyValue rounded(PropertyValue value) {
        if (property.isBytes()) {
            return value.map(part -> Math.max(0, Math.min(255, Math.floor(part + 1e-3))));
        } else if (property == Property.SCALE) {
            return value.roundedScale();
        }
        return relative ? course.at(0).plus(value.minus(course.at(0)).rounded()) : value.rounded();
    }

    private int keyPart(List<ValueCurve.Portion> parts) {
        return (int) parts.stream().filter(part -> part.start() < time).count() - 1;
    }

    /** The id of the block that ends on the key. */
    long keyIn(List<ValueCurve.Portion> parts, List<ActionSpec> blocks) {
        return Wrapped.peel(blocks.get(keyPart(parts))).core().id();
    }

    /** The blocks in place of a tween: the first has its identity and label, and the last states its goal as it did, tie and all. */
    static List<ActionSpec> standingFor(Tween tween, List<ActionSpec> blocks) {
        ActionSpec core = tween.core();
        List<ActionSpec> standing = new ArrayList<>(blocks);
        Wrapped first = Wrapped.peel(blocks.get(0));
        ActionSpec head =
                core.has(Fields.FROM) ? core : core.withType(first.core().type());
        // An action that keeps its identity hands a changed value on to its parameter.
        head = core.values().parameters().isEmpty() ? head : head.withFreshIds();
        Field<?> end = first.core().type().endField().orElseThrow();
        standing.set(
                0,
                first.withCore(PropertyValue.of(first.core().get(end))
                                .into(head, end)
                                .with(Fields.DURATION, first.core().duration()))
                        .action());
        Wrapped last = Wrapped.peel(blocks.get(blocks.size() - 1));
        boolean reachesGoal = Math.abs(tween.share(tween.length()) - 1) < 1e-5
                && !last.core().type().isRelative();
        if (!core.type().isRelative()
                && (reachesGoal || !core.values().parameters().isEmpty())) {
            ActionSpec tail = (core.has(Fields.FROM) ? core.withType(Catalog.PROGRESS_TO) : core)
                    .without(Fields.LABEL)
                    .withFreshIds();
            standing.set(
                    blocks.size() - 1,
                    last.withCore(tail.with(Fields.DURATION, last.core().duration()))
                            .action());
        }
        return standing;
    }
}
