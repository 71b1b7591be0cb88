package dev.kinora.editor.formats.studio;

import dev.kinora.editor.formats.studio.source.ImportLimits;
import dev.kinora.editor.formats.studio.source.KeyEasing;
import dev.kinora.editor.formats.studio.source.StudioKey;
import dev.kinora.editor.formats.studio.source.TweenedProperty;
import dev.kinora.internal.spec.PropertyValue;
import java.util.List;
import java.util.function.Consumer;

/** Writes the keys of a property that tweens: the value at the start, then a block from each key to the next. */
final class TweenLane {
    private final TweenedProperty property;
    private final List<StudioKey<PropertyValue>> keys;
    private final PropertyValue own;
    private final LaneWriter lane;
    private final ImportLimits limits;
    private final Consumer<StudioKey<?>> onCutCurve;

    /** What the node holds after the blocks written so far. */
    private PropertyValue current;

    /** {@code onCutCurve} is told the key of each eased segment that had to be written as steps. */
    TweenLane(
            TweenedProperty property,
            List<StudioKey<PropertyValue>> keys,
            PropertyValue own,
            LaneWriter lane,
            ImportLimits limits,
            Consumer<StudioKey<?>> onCutCurve) {
        this.property = property;
        this.keys = keys;
        this.own = own;
        this.lane = lane;
        this.limits = limits;
        this.onCutCurve = onCutCurve;
        current = own;
    }

    void write(TimelineSegment segment) {
        int index = StudioKey.indexAt(keys, segment.first());
        jump(segment.start(), valueAt(index, segment.first()));
        double reached = segment.reached();
        for (; index + 1 < keys.size() && keys.get(index).frame() <= reached; index++) {
            limits.spend(ImportLimits.Item.KEYS, 1);
            StudioKey<PropertyValue> next = keys.get(index + 1);
            int from = Math.max(keys.get(index).frame(), segment.first());
            double to = Math.min(next.frame(), reached);
            if (to > from && moves(index)) {
                writeTween(segment, index, from, to);
            }
            boolean overruled = index + 2 < keys.size() && keys.get(index + 2).frame() == next.frame();
            if (segment.shows(next.frame()) && !overruled) {
                jump(segment.timeOf(next.frame()), next.value());
            }
        }
    }

    private boolean moves(int index) {
        return index + 1 < keys.size()
                && keys.get(index).source().flag("Tween", true)
                && !TweenedProperty.areNear(
                        keys.get(index).value(), keys.get(index + 1).value());
    }

    private PropertyValue valueAt(int index, double frame) {
        StudioKey<PropertyValue> key = keys.get(index);
        if (frame <= key.frame() || !moves(index)) {
            return key.value();
        }
        StudioKey<PropertyValue> next = keys.get(index + 1);
        float time = (float) ((frame - key.frame()) / (next.frame() - key.frame()));
        return property.between(
                key.value(), next.value(), KeyEasing.of(key.source()).at(time));
    }

    private void writeTween(TimelineSegment segment, int index, int from, double to) {
        StudioKey<PropertyValue> key = keys.get(index);
        StudioKey<PropertyValue> next = keys.get(index + 1);
        KeyEasing easing = KeyEasing.of(key.source());
        if (from == key.frame() && to == next.frame() && Math.abs(easing.at(0)) < 1e-6) {
            block(segment, from, to, next.value(), easing);
            // ExponentialIn and some custom curves stop short of the key, which then takes a jump to reach.
            if (Math.abs(easing.at(1) - 1) > 1e-6) {
                current = property.between(key.value(), next.value(), easing.at(1));
            }
        } else if (easing.isLinear()) {
            block(segment, from, to, valueAt(index, to), easing);
        } else {
            // The engine cannot play part of a curve.
            onCutCurve.accept(key);
            for (int frame = from; frame < to; frame++) {
                double end = Math.min(frame + 1, to);
                block(segment, frame, end, end == next.frame() ? next.value() : valueAt(index, end), KeyEasing.LINEAR);
            }
        }
    }

    private void block(TimelineSegment segment, double from, double to, PropertyValue goal, KeyEasing easing) {
        limits.spend(ImportLimits.Item.KEYS, 1);
        PropertyValue start = current;
        if (!TweenedProperty.areNear(goal, start)) {
            lane.block(
                    segment.timeOf(from),
                    segment.timeOf(to),
                    seconds -> easing.around(property.change(start, goal, seconds)));
            arrive(goal);
        }
    }

    private void jump(double time, PropertyValue value) {
        PropertyValue start = current;
        if (lane.isEmpty()) {
            lane.marker(time, property.start(own, value));
        } else if (TweenedProperty.areNear(value, start)) {
            return;
        } else if (property == TweenedProperty.POSITION) {
            lane.marker(time, property.start(start, value));
        } else {
            lane.jump(time, seconds -> property.change(start, value, seconds));
        }
        arrive(value);
    }

    private void arrive(PropertyValue value) {
        current = value;
        if (!TweenedProperty.areNear(value, own)) {
            lane.markChanging();
        }
    }
}
