package dev.kinora.internal.check;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.model.PlayTimes;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Trait;
import java.util.Objects;

/**
 * Finds the loops of no length that fire another number of times than they say. Where a duration of 0 stays 0, such a
 * loop never starts a second round: it only passes each of its own updates on.
 */
record ZeroLengthLoops(EngineProfile engine, ProblemCollector collector) {

    /** Checks a loop, and returns whether it found a problem. */
    boolean check(ResolvedAction loop) {
        if (loop.is(Catalog.REPEAT_FOREVER)) {
            return isStuck(loop, engine)
                    && loop.holds(each -> refires(each)
                            ? !isUpdatedEachTick(each, engine)
                            : each.spec.type().isRelative())
                    && report(Rule.FOREVER_RUNS_ONCE, loop);
        }
        if (!loop.spec.isComplete()) {
            return false;
        }
        int times = loop.spec.get(Fields.TIMES);
        if (times == 0) {
            return (engine.keepsZeroDuration() || loop.child().length() > 0)
                    && EaseTraps.firesAtEdge(loop.child(), true, ZeroLengthLoops::refires)
                    && report(Rule.REPEAT_ZERO_FIRES, loop);
        }
        if (isStuck(loop, engine)) {
            boolean fires = loop.holds(each -> refires(each) && isUpdatedEachTick(each, engine));
            return report(fires ? Rule.REPEAT_FIRES_FOREVER : Rule.REPEAT_NEVER_ENDS, loop);
        }
        return engine.keepsZeroDuration()
                && loop.spec.duration() == 0
                && times > 1
                && loop.holds(each -> refires(each) && !isUpdatedEachTick(each, engine))
                && report(Rule.REPEAT_FIRES_ONCE, loop);
    }

    private boolean report(Rule rule, ResolvedAction loop) {
        boolean plays = Double.isFinite(PlayTimes.firstStart(loop));
        if (plays) {
            collector.add(rule, loop, engine.title(), loop.spec.rounds());
        }
        return plays;
    }

    static boolean refires(ResolvedAction block) {
        return block.spec.is(Trait.REFIRING);
    }

    /** Whether a block is a loop that gets each tick, and neither ends nor starts another round. */
    private static boolean isStuck(ResolvedAction loop, EngineProfile engine) {
        if (!engine.keepsZeroDuration()
                || loop.children.isEmpty()
                || loop.child().spec.duration() != 0) {
            return false;
        }
        return loop.is(Catalog.REPEAT_FOREVER)
                ? loop.isStepped() && !loop.child().is(Catalog.REPEAT_FOREVER)
                : loop.is(Catalog.REPEAT)
                        && loop.spec.rounds() > 0
                        && (loop.isTop() || (loop.top.is(Catalog.SPEED) && loop.top.equals(loop.parent)));
    }

    /** Whether a loop of no length updates a block on every tick, for ever. */
    static boolean isUpdatedEachTick(ResolvedAction block, EngineProfile engine) {
        for (ResolvedAction inner = block; !inner.isTop(); inner = Objects.requireNonNull(inner.parent)) {
            ResolvedAction holder = Objects.requireNonNull(inner.parent);
            if (isStuck(holder, engine)) {
                return true;
            }
            if (!getsLaterUpdates(inner, holder)) {
                return false;
            }
        }
        return false;
    }

    /** Whether an update after its end makes a block fire again. */
    static boolean firesAgain(ResolvedAction block) {
        return block.spec.isInstant()
                ? refires(block)
                : block.children.stream().anyMatch(child -> getsLaterUpdates(child, block) && firesAgain(child));
    }

    /** A {@code Sequence} goes on updating only its last child, and only if that never counts as done. */
    private static boolean getsLaterUpdates(ResolvedAction child, ResolvedAction holder) {
        if (holder.is(Catalog.SEQUENCE)) {
            boolean done = child.spec.isInstant()
                    || (child.is(Catalog.REPEAT) && (child.spec.rounds() == 0 || child.length() > 0));
            return child.index > 0 && child.index == holder.children.size() - 1 && !done;
        }
        return !holder.is(Catalog.REPEAT_FOREVER) && !(holder.is(Catalog.SPAWN) && child.length() < holder.length());
    }

    /** Whether the loops round an instant fire it without end. */
    static boolean firesForEver(ResolvedAction instant, EngineProfile engine) {
        ResolvedAction starter = instant.top.parent;
        return isUpdatedEachTick(instant, engine)
                || (Double.isInfinite(instant.rounds())
                        && (instant.containers().stream().anyMatch(loop -> loop.isEndless() && !isStuck(loop, engine))
                                || (starter != null && firesForEver(starter, engine))));
    }
}
