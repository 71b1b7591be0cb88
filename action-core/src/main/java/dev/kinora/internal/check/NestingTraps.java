package dev.kinora.internal.check;

import dev.kinora.internal.model.PlayInterval;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Trait;
import java.util.function.Predicate;

/** Finds the surprises that follow from how actions are nested, whatever else plays beside them. */
record NestingTraps(TickTimes ticks, ZeroLengthLoops zeroLoops, ProblemCollector collector) {

    void check(ResolvedAction block) {
        if (block.children.isEmpty()) {
            checkLeaf(block);
        } else if (block.is(Catalog.SEQUENCE)) {
            if (padsZero()) {
                checkStart(block);
                checkEnd(block);
            }
        } else if (block.is(Catalog.REPEAT_FOREVER)) {
            checkLoop(block);
        } else if (block.is(Catalog.REVERSE_TIME)) {
            checkReversed(block);
        } else if (block.is(Catalog.REPEAT)
                && !zeroLoops.check(block)
                && (padsZero() || block.spec.duration() > 0)
                && block.spec.get(Fields.TIMES) > 1
                && block.length() == 0
                && block.holds(each -> each.spec.isInstant())) {
            int times = block.spec.get(Fields.TIMES);
            if (block.child().spec.isInstant()) {
                collector.add(Rule.REPEAT_INSTANT, block, times);
            } else {
                collector.addWorded(
                        Rule.REPEAT_INSTANT,
                        "repeat-instant.spread",
                        block,
                        times,
                        ticks.engine().title());
            }
        }
    }

    /** Whether the engine makes a duration of 0 a millionth of a second. */
    private boolean padsZero() {
        return !ticks.engine().keepsZeroDuration();
    }

    private void checkLeaf(ResolvedAction leaf) {
        if (leaf.spec.has(Fields.POINTS) && leaf.spec.get(Fields.POINTS).size() == 1) {
            collector.add(Rule.SPLINE_NAN, leaf, leaf.typeName());
        }
        if (padsZero()
                && leaf.length() == 0
                && leaf.spec.has(Fields.DURATION)
                && leaf.spec.duration() >= 0
                && leaf.aimsAtGoal()
                && leaf.startInTop() > 0) {
            collector.add(Rule.ZERO_LENGTH_LATE, leaf, leaf.typeName());
        }
    }

    /** The first tick covers one millionth of a second, which is what an interval or a pair of no length takes. */
    private void checkStart(ResolvedAction sequence) {
        boolean spent = false;
        for (ResolvedAction child : sequence.children) {
            if (child.length() > 0
                    || child.spec.duration() < 0
                    || !child.spec.type().isKnown()) {
                return;
            }
            boolean takesAMillionth = child.spec.type().base() == ActionType.Base.INTERVAL
                    && child.spec.isComplete()
                    && !child.is(Catalog.REPEAT_FOREVER);
            if (spent && takesAMillionth) {
                if (sequence.startInTop() == 0) {
                    collector.add(Rule.ZERO_DURATIONS, child, child.typeName());
                }
                return;
            }
            spent |= takesAMillionth || child.index > 0;
        }
    }

    private void checkEnd(ResolvedAction sequence) {
        ResolvedAction last = sequence.children.get(sequence.children.size() - 1);
        if ((last.is(Catalog.SPAWN) || last.is(Catalog.TARGETED_ACTION)) && last.length() == 0 && repeatsFiring(last)) {
            collector.add(Rule.FIRES_TWICE, last, last.typeName());
        }
    }

    /** Whether a second update fires an instant again. A {@code Sequence} remembers what it has fired. */
    private static boolean repeatsFiring(ResolvedAction block) {
        return block.spec.isInstant()
                ? block.spec.is(Trait.REFIRING)
                : !block.is(Catalog.SEQUENCE) && block.children.stream().anyMatch(NestingTraps::repeatsFiring);
    }

    private void checkLoop(ResolvedAction loop) {
        ResolvedAction holder = loop.parent;
        if (holder != null && !loop.isStepped()) {
            if (!holder.is(Catalog.SPEED) && !holder.is(Catalog.REPEAT_FOREVER)) {
                collector.add(Rule.FOREVER_INSIDE, loop, holder.typeName());
            }
            return;
        }
        ResolvedAction round = loop.child();
        double seconds = round.length() / Math.max(0, loop.pace());
        if (!round.spec.isInstant()
                && !zeroLoops.check(loop)
                && !round.is(Catalog.REPEAT_FOREVER)
                && seconds < ticks.tick() - PlayInterval.TOLERANCE * 2
                && round.holds(each -> each.spec.is(Trait.REFIRING))) {
            collector.add(Rule.FOREVER_LOSES_ROUNDS, loop);
        }
    }

    private void checkReversed(ResolvedAction reversal) {
        boolean reversed = false;
        for (ResolvedAction outer = reversal; outer != null; outer = outer.isTop() ? null : outer.parent) {
            reversed ^= outer.is(Catalog.REVERSE_TIME);
        }
        if (!reversed) {
            return;
        }
        ResolvedAction held = reversal.child();
        // A Repeat counts its last round as played at a t this near to 1.
        boolean startsAtEnd = reversal.length() > 0 && 1 - (1 - ticks.first(reversal)) < Math.ulp(1f);
        if (startsAtEnd && endsInRepeat(held, repeat -> repeat.holds(EaseTraps::crashesWhenStopped))) {
            collector.add(Rule.REVERSED_REPEAT_CRASH, reversal, ticks.engine().title());
        } else if (startsAtEnd && endsInRepeat(held, repeat -> true)) {
            collector.addWorded(
                    Rule.REVERSED_GROUP,
                    "reversed-group.stuck",
                    reversal,
                    ticks.engine().title());
        } else if (holdsDirectly(held, NestingTraps::keepsItsPlace)) {
            collector.add(Rule.REVERSED_GROUP, reversal);
        }
        if (holdsDirectly(held, block -> block.is(Catalog.ANIMATE))) {
            collector.add(Rule.REVERSED_ANIMATE, reversal);
        }
    }

    /** Whether a block that is played backwards from its very end finishes a {@code Repeat}, and then updates it again. */
    private static boolean endsInRepeat(ResolvedAction block, Predicate<ResolvedAction> test) {
        if (block.length() == 0 || block.is(Catalog.REVERSE_TIME)) {
            return false;
        }
        if (block.is(Catalog.REPEAT)) {
            return test.test(block);
        }
        if (block.is(Catalog.SEQUENCE)) {
            // It restarts any earlier child, and leaves a last one that is done alone until the time runs back past it.
            ResolvedAction last = block.children.get(block.children.size() - 1);
            return last.index > 0 && (last.offset > 0 || !last.is(Catalog.REPEAT)) && endsInRepeat(last, test);
        }
        return block.children.stream().anyMatch(child -> child.length() == block.length() && endsInRepeat(child, test));
    }

    /** What lies under a second {@code ReverseTime} plays forwards again. */
    private static boolean holdsDirectly(ResolvedAction block, Predicate<ResolvedAction> test) {
        return !block.is(Catalog.REVERSE_TIME)
                && !block.is(Catalog.RUN_ACTION)
                && (test.test(block) || block.children.stream().anyMatch(child -> holdsDirectly(child, test)));
    }

    /** Whether a container finishes its earlier parts on being started at its end. */
    private static boolean keepsItsPlace(ResolvedAction block) {
        if (block.is(Catalog.SEQUENCE)) {
            return block.children.stream()
                    .anyMatch(child -> child.spec.isInstant()
                            || (child.index < block.children.size() - 1 && !child.is(Catalog.DELAY_TIME)));
        }
        return block.padsChildren() || (block.is(Catalog.REPEAT) && block.spec.get(Fields.TIMES) > 1);
    }
}
