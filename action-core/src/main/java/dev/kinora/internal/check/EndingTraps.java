package dev.kinora.internal.check;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.model.PlayInterval;
import dev.kinora.internal.model.PlayTimes;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.HashSet;
import java.util.Set;

/** Finds what a {@code RemoveSelf} or {@code StopAction} cuts off, and what nothing ever ends. */
final class EndingTraps {
    private static final int MOST_PASSES = 200;

    private final EngineProfile engine;
    private final EarlyEnds endings;
    private final TickOrder order;
    private final ProblemCollector collector;
    private final Set<ResolvedAction> keepingRemovals = new HashSet<>();

    EndingTraps(EngineProfile engine, EarlyEnds endings, TickOrder order, ProblemCollector collector) {
        this.engine = engine;
        this.endings = endings;
        this.order = order;
        this.collector = collector;
    }

    void check(ResolvedAction block) {
        PlayInterval end = endings.endOf(block.top).orElse(null);
        if (end == null) {
            checkPile(block);
            return;
        }
        boolean removed = end.block().is(Catalog.REMOVE_SELF);
        if (removed && block.isTop()) {
            checkLeftOver(block, end);
        }
        if (!block.children.isEmpty() || block.spec.isGroup() || block.is(Catalog.DELAY_TIME)) {
            return;
        }
        if (removed && isTooLate(block, end)) {
            collector.addPair(Rule.AFTER_REMOVAL, block, end.block(), block.typeName(), end.block().node);
        } else if ((block.is(Catalog.BLINK) || block.spec.get(Fields.RESTORE)) && isPlayingAt(block, end.start())) {
            collector.addPair(
                    Rule.NOT_RESTORED,
                    block,
                    end.block(),
                    block.typeName(),
                    end.block().typeName());
        }
    }

    private void checkPile(ResolvedAction block) {
        ResolvedAction starter = block.top.parent;
        if (starter != null && block.isEndless() && ZeroLengthLoops.firesForEver(starter, engine)) {
            collector.add(Rule.LOOPS_PILE_UP, starter, block.typeName());
        }
    }

    private void checkLeftOver(ResolvedAction top, PlayInterval removal) {
        ResolvedAction remover = removal.block();
        if (remover.spec.get(Fields.CLEANUP)) {
            return;
        }
        boolean goesOn = top.holds(ResolvedAction::isEndless)
                ? PlayTimes.firstStart(top) <= removal.start()
                : top.holds(block -> block.children.isEmpty()
                        && PlayTimes.of(block, 0, 1).spans().stream()
                                .anyMatch(span -> PlayInterval.before(removal.start(), span.end())));
        if (goesOn && keepingRemovals.add(remover)) {
            collector.add(Rule.REMOVAL_KEEPS_ACTIONS, remover, remover.node);
        }
    }

    private boolean isTooLate(ResolvedAction block, PlayInterval removal) {
        ResolvedAction remover = removal.block();
        double start = PlayTimes.firstStart(block);
        if (Double.isInfinite(start) || PlayInterval.before(start, removal.start()) || block.equals(remover)) {
            return false;
        }
        if (PlayInterval.before(removal.start(), start) || block.reach() > 0) {
            return true;
        }
        // The step in progress runs to its end, but the tick reaches no later track of what was removed.
        boolean keepsTick = !remover.spec.get(Fields.CLEANUP) && block.top.node.equals(remover.top.node);
        return !block.top.equals(remover.top)
                && !block.is(Catalog.REMOVE_SELF)
                && !keepsTick
                && order.isFixed(remover, block)
                && !order.isAfter(remover, block);
    }

    private static boolean isPlayingAt(ResolvedAction block, double time) {
        return PlayTimes.of(block, time, MOST_PASSES).spans().stream()
                .anyMatch(span -> PlayInterval.before(span.start(), time) && PlayInterval.before(time, span.end()));
    }
}
