package dev.kinora.editor.formats.studio;

import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.formats.studio.source.ImportLimits;
import dev.kinora.editor.formats.studio.source.StudioKey;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Writes the keys that do not tween: visibility, z, pictures and events. */
record StepLanes(ImportLimits limits) {
    private record Step<V>(double time, V value) {}

    void visibility(List<StudioKey<Boolean>> keys, boolean own, List<TimelineSegment> segments, LaneWriter lane) {
        for (Step<Boolean> step : steps(keys, segments)) {
            lane.marker(step.time(), ActionSpec.of(step.value() ? Catalog.SHOW : Catalog.HIDE));
            if (step.value() != own) {
                lane.markChanging();
            }
        }
    }

    void order(List<StudioKey<Integer>> keys, int own, List<TimelineSegment> segments, LaneWriter lane) {
        for (Step<Integer> step : steps(keys, segments)) {
            lane.marker(step.time(), ActionSpec.of(Catalog.SET_Z).with(Fields.Z, step.value()));
            if (step.value() != own) {
                lane.markChanging();
            }
        }
    }

    void events(List<StudioKey<String>> keys, List<TimelineSegment> segments, LaneWriter lane) {
        for (TimelineSegment segment : segments) {
            // Several events may share the first frame.
            for (int i = StudioKey.indexAt(keys, segment.first() - 1); segment.plays() && i < keys.size(); i++) {
                StudioKey<String> key = keys.get(i);
                limits.spend(ImportLimits.Item.KEYS, 1);
                if (!segment.shows(key.frame())) {
                    break;
                }
                if (key.frame() >= segment.first() && !key.value().isEmpty()) {
                    lane.marker(
                            segment.timeOf(key.frame()),
                            ActionSpec.of(Catalog.CALL_FUNC).with(Fields.NAME, limits.counted(key.value())));
                    lane.markChanging();
                }
            }
        }
    }

    /** One {@code Animate}, whose unit is the longest run of frames that all its pictures last a multiple of. */
    void pictures(List<StudioKey<String>> keys, String own, List<TimelineSegment> segments, LaneWriter lane) {
        List<Step<String>> steps = steps(keys, segments);
        limits.spend(ImportLimits.Item.BLOCKS, steps.size());
        TimelineSegment closing = segments.get(segments.size() - 1);
        double unit = commonFrames(steps, closing.rate()) / closing.rate();
        List<FrameSpec> frames = new ArrayList<>();
        double delay = unit;
        double unitsBefore = 0;
        for (int i = 0; i < steps.size(); i++) {
            Step<String> step = steps.get(i);
            if (i > 0) {
                delay = Math.min(delay, LaneWriter.justBefore(step.time()) / unitsBefore);
            }
            double until = i + 1 < steps.size()
                    ? steps.get(i + 1).time()
                    : Math.min(step.time() + unit, closing.end() + 1 / closing.rate());
            double units = Math.max(Times.STEP, Times.floor(until / unit - unitsBefore));
            frames.add(new FrameSpec(limits.counted(step.value()), (float) units));
            unitsBefore += units;
            if (!step.value().equals(own)) {
                lane.markChanging();
            }
        }
        ActionSpec animate = ActionSpec.of(Catalog.ANIMATE)
                .with(Fields.FRAMES, frames)
                .with(Fields.DELAY, (float) (Math.max(1, Math.floor(delay * 1e6)) / 1e6));
        lane.block(0, animate.duration(), seconds -> animate);
    }

    private static long commonFrames(List<Step<String>> steps, double rate) {
        BigInteger common = BigInteger.ZERO;
        for (Step<String> step : steps) {
            double frames = step.time() * rate;
            if (Math.abs(frames - Math.rint(frames)) > 1e-6) {
                return 1;
            }
            common = common.gcd(BigInteger.valueOf(Math.round(frames)));
        }
        return Math.max(1, common.longValue());
    }

    /** The value at the start, and each change of it. */
    private <V> List<Step<V>> steps(List<StudioKey<V>> keys, List<TimelineSegment> segments) {
        List<Step<V>> steps = new ArrayList<>();
        for (TimelineSegment segment : segments) {
            List<StudioKey<V>> entered = segment.entered(keys);
            limits.spend(ImportLimits.Item.KEYS, entered.size());
            for (int i = 0; i < entered.size(); i++) {
                StudioKey<V> key = entered.get(i);
                double time = i == 0 ? segment.start() : segment.timeOf(key.frame());
                if (!steps.isEmpty() && time - steps.get(steps.size() - 1).time() < TimelineSegment.SAME_TIME) {
                    steps.remove(steps.size() - 1);
                }
                if (steps.isEmpty() || !steps.get(steps.size() - 1).value().equals(key.value())) {
                    steps.add(new Step<>(time, key.value()));
                }
            }
        }
        return steps;
    }
}
