package dev.kinora.internal.check;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.PlayInterval;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.PropertyValue;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows a property from block to block, to find the surprises that depend on the value that a block starts from. */
final class ValueTraps {
    private static final float NEAR = 0.5f;

    /** Assumed for a colour or opacity that only the game knows, so that only a goal near 0 or 255 is warned of. */
    private static final float MIDDLE = 128;

    private final NodeTree nodes;
    private final EaseTraps eases;
    private final ProgressTraps progressFades;
    private final ProblemCollector collector;
    private final Set<ResolvedAction> reported = new HashSet<>();

    ValueTraps(NodeTree nodes, EaseTraps eases, ProgressTraps progressFades, ProblemCollector collector) {
        this.progressFades = progressFades;
        this.nodes = nodes;
        this.eases = eases;
        this.collector = collector;
    }

    void check(PropertyWriters channel) {
        if (channel.writers.stream().noneMatch(this::dependsOnStart)) {
            return;
        }
        PropertyValue value = nodes.find(channel.node)
                .map(node -> PropertyValue.of(node.get(channel.property.field())))
                .orElse(null);
        Map<ResolvedAction, Boolean> idleFades = new LinkedHashMap<>();
        Set<ResolvedAction> started = new HashSet<>();
        double busyUntil = 0;
        for (PlayInterval span : channel.spans()) {
            ResolvedAction block = span.block();
            boolean shared = PlayInterval.before(span.start(), busyUntil);
            boolean listed = !PlayInterval.before(channel.knownUntil(), span.end());
            PropertyValue start = shared || !listed ? null : value;
            if (block.is(Catalog.FADE_IN) && listed) {
                idleFades.merge(block, start != null && start.x() == 255 && span.takesTime(), Boolean::logicalAnd);
            }
            boolean firstPass = started.add(block);
            if (!reported.contains(block) && (start != null || firstPass)) {
                checkStart(block, start);
            }
            value = shared || !endsAsStated(span) ? null : end(block, start);
            busyUntil = Math.max(busyUntil, span.end());
        }
        idleFades.keySet().stream()
                .filter(idleFades::get)
                .filter(fade -> progressFades.fadedAncestorOf(fade).isEmpty())
                .forEach(fade -> collector.add(Rule.FADE_IN_OPAQUE, fade));
    }

    private boolean dependsOnStart(ResolvedAction block) {
        return block.is(Catalog.FADE_IN)
                || block.is(Catalog.TINT_BY)
                || block.is(Catalog.ROTATE_TO)
                || block.spec.has(Fields.POINTS)
                || eases.progressOf(block).ease() != null;
    }

    private static boolean endsAsStated(PlayInterval span) {
        ResolvedAction block = span.block();
        for (ResolvedAction outer = block; outer != null; outer = outer.parent) {
            if (outer.is(Catalog.REVERSE_TIME) || outer.is(Catalog.FOLLOW)) {
                return false;
            }
        }
        return !span.cut();
    }

    private static @Nullable PropertyValue end(ResolvedAction block, @Nullable PropertyValue start) {
        if (start == null) {
            return block.spec.type().isRelative() ? null : PropertyValue.statedBy(block.spec);
        }
        PropertyValue end = start.after(block.spec);
        return block.is(Catalog.TINT_BY) ? end.asBytes() : end;
    }

    private void checkStart(ResolvedAction block, @Nullable PropertyValue start) {
        if (block.spec.has(Fields.POINTS)) {
            checkSpline(block, start);
        } else if (block.is(Catalog.ROTATE_TO)) {
            checkTurn(block, start);
        } else if (block.spec.writesTint()) {
            checkBytes(block, start);
        }
    }

    private void checkSpline(ResolvedAction spline, @Nullable PropertyValue start) {
        List<Vec2> points = spline.spec.get(Fields.POINTS);
        PropertyValue here = spline.spec.type().isRelative() ? PropertyValue.of(Vec2.ZERO) : start;
        // Only the first pass is checked: in a loop, a jump back to the first point is intended.
        reported.add(spline);
        if (here != null
                && points.size() > 1
                && PropertyValue.of(points.get(0)).minus(here).largest() > NEAR) {
            collector.add(Rule.SPLINE_JUMPS, spline, spline.typeName(), here.x(), here.y());
        }
    }

    private void checkTurn(ResolvedAction turn, @Nullable PropertyValue start) {
        PropertyValue goal = PropertyValue.statedBy(turn.spec);
        if (turn.length() == 0 || (start == null && goal.largest() < 360)) {
            return;
        }
        PropertyValue from = start == null ? PropertyValue.of(0) : start;
        PropertyValue typed = goal.minus(from);
        PropertyValue left = goal.minus(from.wound());
        PropertyValue real = goal.turnFrom(from);
        if (left.largest() > 180 && typed.largest() > 180 && typed.minus(real).largest() > NEAR) {
            reported.add(turn);
            double turned = Math.abs(typed.x() - real.x()) > NEAR ? real.x() : real.y();
            collector.add(Rule.ROTATE_SHORT_WAY, turn, turned, typed.x(), typed.y());
        }
    }

    private void checkBytes(ResolvedAction block, @Nullable PropertyValue start) {
        PropertyValue from = start == null ? new PropertyValue(MIDDLE, MIDDLE, MIDDLE) : start;
        PropertyValue stated = PropertyValue.statedBy(block.spec);
        PropertyValue change = block.is(Catalog.TINT_BY) ? stated : stated.minus(from);
        ProgressRange progress = eases.progressOf(block);
        ResolvedAction ease = progress.ease();
        if (block.is(Catalog.TINT_BY) && (start == null || !fitsBytes(from.plus(change)))) {
            if (start != null || change.largest() > 255) {
                reported.add(block);
                collector.add(Rule.TINT_WRAPS, block);
            }
        } else if (ease != null
                && !(fitsBytes(from.plus(change.times(progress.least())))
                        && fitsBytes(from.plus(change.times(progress.most()))))) {
            reported.add(block);
            collector.addPair(Rule.OVERSHOOT_WRAPS, block, ease, block.typeName(), ease.spec.get(Fields.CURVE));
        }
    }

    /** Whether the engine, which cuts off the fraction, gets a byte from each component. */
    private static boolean fitsBytes(PropertyValue value) {
        return Math.min(value.x(), Math.min(value.y(), value.z())) > -1 && value.largest() < 256;
    }
}
