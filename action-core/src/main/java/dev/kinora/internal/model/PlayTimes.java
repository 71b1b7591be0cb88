package dev.kinora.internal.model;

import dev.kinora.easing.Curve;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;

/**
 * When a block plays on the stage, if nothing stops it.
 *
 * @param spans one for each pass of the loops round it, the earliest first; none if it never plays
 * @param whole false if there are more passes than these
 */
public record PlayTimes(List<PlayInterval> spans, boolean whole) {
    private static final int CURVE_STEPS = 32;
    private static final PlayTimes NEVER = new PlayTimes(List.of(), true);

    /** The passes up to a little past {@code horizon}, but no more than {@code most}. */
    public static PlayTimes of(ResolvedAction block, double horizon, int most) {
        PlayTimes times = new PlayTimes(List.of(new PlayInterval(block, 0, block.reach())), true);
        for (ResolvedAction inner = block; !inner.isTop(); inner = Objects.requireNonNull(inner.parent)) {
            times = times.within(Objects.requireNonNull(inner.parent), inner, horizon, most);
        }
        ResolvedAction starter = block.top.parent;
        return starter == null ? times : times.startedBy(of(starter, horizon, most), most);
    }

    /** The start of the first pass, or infinity. */
    public static double firstStart(ResolvedAction block) {
        List<PlayInterval> spans = of(block, 0, 1).spans();
        return spans.isEmpty() ? Double.POSITIVE_INFINITY : spans.get(0).start();
    }

    /** The same passes in the time of the container. */
    private PlayTimes within(ResolvedAction holder, ResolvedAction inner, double horizon, int most) {
        double length = inner.length();
        if (inner.spec.type().base() == ActionType.Base.UNTIMED) {
            return NEVER;
        }
        if (holder.is(Catalog.REPEAT)) {
            return repeated(length, holder.spec.get(Fields.TIMES), most, true);
        }
        if (holder.is(Catalog.REPEAT_FOREVER)) {
            double passes = length > 0 ? Math.ceil(horizon * Math.max(0, holder.pace()) / length) + 2 : 1;
            return holder.isStepped() ? repeated(length, passes, most, false) : NEVER;
        }
        if (holder.is(Catalog.SPEED)) {
            float speed = holder.spec.get(Fields.SPEED);
            return speed > 0 ? map(time -> time / speed) : NEVER;
        }
        if (holder.is(Catalog.REVERSE_TIME)) {
            return map(time -> length - time);
        }
        if (holder.is(Catalog.EASE) && !inner.children.isEmpty() && holder.spec.isComplete()) {
            Curve curve = CurveType.curveOf(holder.spec);
            return map(time ->
                    time > 0 && PlayInterval.before(time, length) ? length * reaching(curve, time / length) : time);
        }
        return inner.offset == 0 ? this : map(time -> time + inner.offset);
    }

    /** The share of an ease's time after which its curve first reaches {@code t}. */
    private static double reaching(Curve curve, double t) {
        float before = 0;
        for (int step = 1; step <= CURVE_STEPS; step++) {
            float value = curve.apply((float) step / CURVE_STEPS);
            if (value >= t) {
                return (step - (value - t) / (value - before)) / CURVE_STEPS;
            }
            before = value;
        }
        return 1;
    }

    private PlayTimes map(DoubleUnaryOperator time) {
        return new PlayTimes(spans.stream().map(span -> span.map(time)).toList(), whole);
    }

    private PlayTimes repeated(double period, double passes, int most, boolean ends) {
        List<PlayInterval> all = new ArrayList<>();
        int pass = 0;
        for (; pass < passes && !spans.isEmpty() && (pass == 0 || (whole && all.size() < most)); pass++) {
            addShifted(pass * period, all);
        }
        return new PlayTimes(all, spans.isEmpty() || (whole && ends && pass >= passes));
    }

    private PlayTimes startedBy(PlayTimes starter, int most) {
        List<PlayInterval> all = new ArrayList<>();
        int started = 0;
        for (; started < starter.spans.size() && all.size() < most; started++) {
            addShifted(starter.spans.get(started).start(), all);
        }
        return new PlayTimes(all, whole && starter.whole && started == starter.spans.size());
    }

    private void addShifted(double by, List<PlayInterval> to) {
        spans.forEach(span -> to.add(span.map(time -> time + by)));
    }
}
