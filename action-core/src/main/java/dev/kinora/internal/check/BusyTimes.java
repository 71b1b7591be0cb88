package dev.kinora.internal.check;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.model.PlayInterval;
import dev.kinora.internal.model.PlayTimes;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Knows when each block may be updated, and so whether two blocks can share a tick. */
final class BusyTimes {
    private static final int MOST_PASSES = 600;

    private final EngineProfile engine;
    private final float tick;
    private final EarlyEnds endings;
    private final int passes;
    private final Map<ResolvedAction, List<PlayInterval>> known = new HashMap<>();

    BusyTimes(EngineProfile engine, float tick, EarlyEnds endings, int affordablePasses) {
        this.engine = engine;
        this.tick = tick;
        this.endings = endings;
        this.passes = Math.max(2, Math.min(affordablePasses, MOST_PASSES));
    }

    /** The times in which a block may be updated, the earliest first. */
    List<PlayInterval> of(ResolvedAction block) {
        return known.computeIfAbsent(block, this::list);
    }

    /** The times at which a block may start, and so read its start value. */
    List<PlayInterval> startsOf(ResolvedAction block) {
        return !timedBy(block).equals(block)
                ? of(block)
                : of(block).stream()
                        .map(span -> new PlayInterval(block, span.start(), span.start() + lateness(block)))
                        .toList();
    }

    /** Whether two lists have times that are at most a tick apart, which rounding can bring into one tick. */
    boolean meet(List<PlayInterval> some, List<PlayInterval> others) {
        int one = 0;
        int other = 0;
        while (one < some.size() && other < others.size()) {
            if (PlayInterval.before(
                    some.get(one).end() + tick, others.get(other).start())) {
                one++;
            } else if (PlayInterval.before(
                    others.get(other).end() + tick, some.get(one).start())) {
                other++;
            } else {
                return true;
            }
        }
        return false;
    }

    private List<PlayInterval> list(ResolvedAction block) {
        double cut = endings.timeOf(block);
        boolean endless = isUpdatedForEver(block);
        double late = lateness(block);
        List<PlayInterval> spans = new ArrayList<>();
        for (PlayInterval span :
                PlayTimes.of(timedBy(block), Double.MAX_VALUE, passes).spans()) {
            if (!PlayInterval.before(cut + tick, span.start())) {
                double end = endless ? Float.MAX_VALUE : span.end() + late;
                spans.add(new PlayInterval(block, span.start(), Math.min(end, cut + tick)));
            }
        }
        spans.sort(PlayInterval.ORDER);
        return spans;
    }

    private boolean isUpdatedForEver(ResolvedAction block) {
        ResolvedAction starter = block.top.parent;
        return ZeroLengthLoops.isUpdatedEachTick(block, engine) || (starter != null && isUpdatedForEver(starter));
    }

    /** What a {@code RunAction} runs starts on a whole tick, so it can be up to a tick late. */
    private double lateness(ResolvedAction block) {
        ResolvedAction starter = block.top.parent;
        return starter == null ? 0 : tick + lateness(starter);
    }

    /** The block whose times stand for this one's: itself, or a container that can update it at any moment of its own. */
    private static ResolvedAction timedBy(ResolvedAction block) {
        for (ResolvedAction holder : block.containers()) {
            if (holder.is(Catalog.REVERSE_TIME)
                    || (holder.is(Catalog.REPEAT) && holder.spec.rounds() == 0)
                    || (holder.is(Catalog.EASE) && !holder.child().children.isEmpty() && isWild(holder))) {
                return holder;
            }
        }
        return block;
    }

    private static boolean isWild(ResolvedAction ease) {
        if (!ease.spec.isComplete()) {
            return false;
        }
        CurveShape shape = CurveShape.of(CurveType.curveOf(ease.spec), 0, 1);
        return new ProgressRange(shape.least(), shape.most(), shape.turnsBack(), false, ease).isWild();
    }
}
