package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Makes the blocks that play a value curve with a key inserted.
 *
 * @param time the key's time
 * @param relative whether the blocks are By blocks
 */
record KeyedBlocks(Property property, ValueCurve curve, double time, boolean relative) {
    /**
     * The segments before and after the key. The engine truncates an opacity or a colour, so those hold the key's value
     * briefly: otherwise the slightest rounding of time would show one less.
     */
    List<ValueCurve.Segment> cut(BiFunction<Double, Double, List<ValueCurve.Segment>> fit) {
        boolean waits = property.isBytes() && time > 2 * Times.STEP && time < curve.length() - 4 * Times.STEP;
        double reached = waits ? time - Times.STEP : time;
        double left = waits ? time + 3 * Times.STEP : time;
        return Stream.concat(fit.apply(0.0, reached).stream(), fit.apply(left, curve.length()).stream())
                .toList();
    }

    /**
     * The blocks and waits for those parts.
     *
     * @param ripple whether the values after the key shift with it
     * @param gradual whether the change builds up over all parts, and not only over the two that meet at the key
     */
    List<ActionSpec> blocks(
            List<ValueCurve.Segment> parts, PropertyValue key, PropertyValue touched, boolean ripple, boolean gradual) {
        List<ActionSpec> blocks = new ArrayList<>();
        PropertyValue change = key.minus(curve.at(time)).where(touched, PropertyValue.ZERO);
        int keyPart = keyPart(parts);
        PropertyValue from = curve.at(0);
        for (int i = 0; i < parts.size(); i++) {
            ValueCurve.Segment part = parts.get(i);
            double end = part.end();
            double weight = i < keyPart ? end / time : (curve.length() - end) / (curve.length() - time);
            PropertyValue to = curve.at(end);
            if (i == keyPart) {
                to = key;
            } else if (ripple && i > keyPart) {
                to = property == Property.SCALE
                        ? to.times(key.over(curve.at(time)).orElse(PropertyValue.ONE))
                        : to.plus(change);
            } else if (gradual) {
                to = to.plus(change.times(weight));
            }
            to = rounded(to);
            if (i > 0 && part.start() > parts.get(i - 1).end()) {
                blocks.add(KeyActions.delay(part.start() - parts.get(i - 1).end()));
            }
            ActionSpec block = KeyActions.between(property, from, to, end - part.start(), relative);
            blocks.add(new Wrapped(part.eases(), block).action().withFreshIds());
            from = to;
        }
        return blocks;
    }

    /** Rounds a value. For By blocks it rounds the distance from the start, since that is what they state. */
    private PropertyValue rounded(PropertyValue value) {
        if (property.isBytes()) {
            return value.map(part -> Math.max(0, Math.min(255, Math.floor(part + 1e-3))));
        } else if (property == Property.SCALE) {
            return value.roundedScale();
        }
        return relative ? curve.at(0).plus(value.minus(curve.at(0)).rounded()) : value.rounded();
    }

    private int keyPart(List<ValueCurve.Segment> parts) {
        return (int) parts.stream().filter(part -> part.start() < time).count() - 1;
    }

    /** The id of the block that ends on the key. */
    long keyBlockId(List<ValueCurve.Segment> parts, List<ActionSpec> blocks) {
        return Wrapped.peel(blocks.get(keyPart(parts))).core().id();
    }

    /**
     * Makes blocks fit to replace a tween: the first takes its id and label, and the last takes its goal, with any
     * parameter.
     */
    static List<ActionSpec> replacing(Tween tween, List<ActionSpec> blocks) {
        ActionSpec core = tween.core();
        List<ActionSpec> result = new ArrayList<>(blocks);
        Wrapped first = Wrapped.peel(blocks.get(0));
        ActionSpec head =
                core.has(Fields.FROM) ? core : core.withType(first.core().type());
        // With the old id, the changed value would be written to the parameter.
        head = core.values().derivations().isEmpty() ? head : head.withFreshIds();
        head = PropertyValue.statedBy(first.core())
                .into(head, first.core().type().endField().orElseThrow());
        result.set(0, withCore(first, head));
        Wrapped last = Wrapped.peel(blocks.get(blocks.size() - 1));
        boolean reachesGoal = Math.abs(tween.progress(tween.length()) - 1) < 1e-5
                && !last.core().type().isRelative();
        if (!core.type().isRelative()
                && (reachesGoal || !core.values().derivations().isEmpty())) {
            ActionSpec tail = (core.has(Fields.FROM) ? core.withType(Catalog.PROGRESS_TO) : core)
                    .without(Fields.LABEL)
                    .withFreshIds();
            result.set(blocks.size() - 1, withCore(last, tail));
        }
        return result;
    }

    /** A block with another action of the same length inside its eases. */
    private static ActionSpec withCore(Wrapped block, ActionSpec core) {
        return block.withCore(core.with(Fields.DURATION, block.core().duration()))
                .action();
    }
}
