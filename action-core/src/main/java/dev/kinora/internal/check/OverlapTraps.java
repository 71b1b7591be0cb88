package dev.kinora.internal.check;

import dev.kinora.internal.model.PlayInterval;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the blocks that fight over one property of a node. */
final class OverlapTraps {
    /** How many earlier blocks each block is compared with. More overlaps than that would only repeat the warning. */
    private static final int MOST_RIVALS = 16;

    private final float tick;
    private final TickOrder order;
    private final ProblemCollector collector;
    private final Set<ResolvedAction> reported = new HashSet<>();

    OverlapTraps(float tick, TickOrder order, ProblemCollector collector) {
        this.tick = tick;
        this.order = order;
        this.collector = collector;
    }

    void check(PropertyWriters channel) {
        if (!channel.hasSeveralLanes()) {
            return;
        }
        List<PlayInterval> playing = new ArrayList<>();
        for (PlayInterval span : channel.spans()) {
            playing.removeIf(earlier -> frameOf(earlier.end()) < frameOf(span.start()));
            for (PlayInterval earlier : playing) {
                compare(earlier, span, channel.property);
            }
            playing.add(span);
            if (playing.size() > MOST_RIVALS) {
                playing.remove(Collections.min(playing, Comparator.comparingDouble(PlayInterval::end)));
            }
        }
    }

    private double frameOf(double time) {
        return Math.ceil((time - PlayInterval.TOLERANCE) / tick);
    }

    private void compare(PlayInterval first, PlayInterval second, Property property) {
        ResolvedAction a = first.block();
        ResolvedAction b = second.block();
        ResolvedAction spawn = a.top.equals(b.top) ? commonHolder(a, b) : null;
        if (spawn != null && !spawn.is(Catalog.SPAWN)) {
            return;
        }
        if (PlayInterval.before(second.start(), first.end())) {
            overlap(first, second, property);
        } else if (startsTooSoon(first, b, spawn)
                && (property != Property.POSITION || !b.spec.type().isRelative())) {
            report(Rule.HANDOVER, b, a);
        }
    }

    private void overlap(PlayInterval first, PlayInterval second, Property property) {
        ResolvedAction a = first.block();
        ResolvedAction b = second.block();
        if (property != Property.POSITION || a.is(Catalog.FOLLOW) || b.is(Catalog.FOLLOW)) {
            report(a.is(Catalog.BLINK) && b.spec.isInstant() ? Rule.BLINK_UNDOES : Rule.OVERLAP, b, a);
        } else if (a.spec.has(Fields.POINTS) && PlayInterval.before(second.end(), first.end())) {
            report(Rule.SPLINE_DROPS_MOVE, a, b);
        } else if (b.spec.has(Fields.POINTS) && PlayInterval.before(first.end(), second.end())) {
            report(Rule.SPLINE_DROPS_MOVE, b, a);
        } else if (b.aimsAtGoal() && second.takesTime()) {
            report(Rule.MOVES_ADD_UP, b, a);
        } else if (a.aimsAtGoal()) {
            report(Rule.MOVES_ADD_UP, a, b);
        }
    }

    /** Whether {@code b} takes over, on the tick in which {@code first} ends, before that has written its last value. */
    private boolean startsTooSoon(PlayInterval first, ResolvedAction b, @Nullable ResolvedAction spawn) {
        ResolvedAction a = first.block();
        if (spawn != null && first.takesTime() && b.startInTop() == spawn.startInTop()) {
            // They belong to two passes of a loop, and a pass ends before the next begins.
            return false;
        }
        if (first.cut() || (!first.takesTime() && b.length() == 0)) {
            return false;
        }
        return order.isAfter(a, b) || (!first.takesTime() && startsWithItsHolder(b, spawn));
    }

    /** Whether a block reads its start value before any lane is updated. A {@code Sequence} starts a child only then. */
    private static boolean startsWithItsHolder(ResolvedAction block, @Nullable ResolvedAction holder) {
        ResolvedAction inner = block;
        for (ResolvedAction outer = block.parent; outer != null; outer = outer.parent) {
            boolean padded = outer.is(Catalog.SPAWN) && inner.length() < outer.length();
            if (padded || outer.is(Catalog.SEQUENCE) || outer.is(Catalog.RUN_ACTION)) {
                return false;
            }
            if (outer.equals(holder)) {
                break;
            }
            inner = outer;
        }
        return !block.is(Catalog.ANIMATE) && !block.spec.has(Fields.FROM);
    }

    private static ResolvedAction commonHolder(ResolvedAction a, ResolvedAction b) {
        ResolvedAction one = a;
        ResolvedAction other = b;
        while (!one.equals(other)) {
            if (one.order > other.order) {
                one = Objects.requireNonNull(one.parent);
            } else {
                other = Objects.requireNonNull(other.parent);
            }
        }
        return one;
    }

    private void report(Rule rule, ResolvedAction block, ResolvedAction rival) {
        boolean laterWins = rule == Rule.OVERLAP || rule == Rule.HANDOVER || rule == Rule.BLINK_UNDOES;
        if ((!laterWins || order.isFixed(block, rival)) && reported.add(block)) {
            collector.addPair(rule, block, rival, block.typeName(), rival.typeName());
        }
    }
}
