package dev.kinora.internal.check;

import dev.kinora.easing.Curve;
import dev.kinora.internal.model.PlayInterval;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.Trait;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Follows what each curve does to t, down to the actions that cannot take it. */
final class EaseTraps {
    /** The problems that an ease round a container can cause, the worst first. Only the worst is reported. */
    private static final List<Rule> BY_HARM =
            List.of(Rule.REPEAT_CRASH, Rule.EASE_REFIRES, Rule.EASE_RESTARTS, Rule.OVERSHOOT_GROUP);

    /** ExponentialIn ends at 0.999, and over this many rounds the missing part becomes visible. */
    private static final int DRIFTING_ROUNDS = 10;

    private final TickTimes ticks;
    private final ProblemCollector collector;
    private final Map<CurveShape.Key, CurveShape> shapes = new HashMap<>();
    private final Map<ResolvedAction, Rule> worst = new LinkedHashMap<>();
    private final Map<ResolvedAction, ProgressRange> overshotColors = new HashMap<>();

    EaseTraps(TickTimes ticks, ProblemCollector collector) {
        this.ticks = ticks;
        this.collector = collector;
    }

    void check(ResolvedAction root) {
        visit(root, ProgressRange.STEADY);
        worst.forEach(this::report);
        worst.clear();
    }

    private void report(ResolvedAction ease, Rule rule) {
        String curve = ease.spec.get(Fields.CURVE);
        if (rule == Rule.EASE_REFIRES
                && curve.equals("BackIn")
                && !ease.spec.has(Fields.OVERSHOOT)
                && firesThrice(ease)) {
            collector.addWorded(
                    rule, "ease-refires.thrice", ease, curve, ticks.engine().title());
        } else {
            collector.add(rule, ease, curve);
        }
    }

    /** Whether a leading event fires at a t of exactly 0, again when t falls below it, and again when t comes back. */
    private boolean firesThrice(ResolvedAction ease) {
        List<ResolvedAction> blocks = ease.child().children;
        return ease.child().is(Catalog.SEQUENCE)
                && ticks.first(ease) == 0
                && ease.length() > 2 * ticks.tick()
                && ZeroLengthLoops.refires(blocks.get(0))
                && blocks.get(1).length() > 0;
    }

    /** The t that a fade or tint gets, once its track has been checked. */
    ProgressRange progressOf(ResolvedAction block) {
        return overshotColors.getOrDefault(block, ProgressRange.STEADY);
    }

    private void visit(ResolvedAction block, ProgressRange given) {
        if (block.children.isEmpty()) {
            visitLeaf(block, given);
        } else if (block.spec.isGroup()) {
            visitGroup(block, given);
        } else {
            visit(block.child(), passedOn(block, given));
        }
    }

    private ProgressRange passedOn(ResolvedAction wrapper, ProgressRange given) {
        if (wrapper.is(Catalog.EASE)) {
            // Where a duration of 0 stays 0, such an ease gets one update, at its end.
            boolean skipped = ticks.engine().keepsZeroDuration() && wrapper.spec.duration() == 0;
            return wrapper.spec.isComplete() && !skipped ? eased(wrapper, given) : given;
        }
        if (wrapper.is(Catalog.REPEAT)) {
            checkRepeat(wrapper, given);
            return given.round(wrapper.spec.get(Fields.TIMES));
        }
        if (wrapper.is(Catalog.REVERSE_TIME)) {
            return given.reversed();
        }
        return wrapper.is(Catalog.TARGETED_ACTION) ? given : ProgressRange.STEADY;
    }

    private void visitLeaf(ResolvedAction leaf, ProgressRange given) {
        if (!given.undershoots() && !given.overshoots()) {
            return;
        }
        if (leaf.spec.writesTint()) {
            overshotColors.put(leaf, given);
        } else if (leaf.is(Catalog.ANIMATE) && given.least() * leaf.spec.get(Fields.LOOPS) <= -1) {
            ResolvedAction ease = Objects.requireNonNull(given.ease());
            collector.addPair(Rule.ANIMATE_UNDERSHOOT, leaf, ease, ease.spec.get(Fields.CURVE));
        }
    }

    private void visitGroup(ResolvedAction group, ProgressRange given) {
        boolean sequence = group.is(Catalog.SEQUENCE);
        if (given.isWild() && (sequence ? group.children.size() > 1 : group.padsChildren())) {
            blame(
                    given,
                    refires(group, given)
                            ? Rule.EASE_REFIRES
                            : given.turnsBack() ? Rule.EASE_RESTARTS : Rule.OVERSHOOT_GROUP);
        }
        if (given.lingers() && ticks.engine().keepsZeroDuration() && ZeroLengthLoops.firesAgain(group)) {
            blame(given, Rule.EASE_REFIRES);
        }
        for (ResolvedAction child : group.children) {
            double share = child.length() / group.length();
            visit(
                    child,
                    sequence
                            ? given.part(share, child.index == 0, child.index == group.children.size() - 1)
                            : given.part(share, true, share == 1));
        }
    }

    private static boolean refires(ResolvedAction group, ProgressRange given) {
        if (given.turnsBack()) {
            return group.holds(each -> each.spec.is(Trait.REFIRING));
        }
        return (given.undershoots() && firesAtEdge(group, true, each -> each.spec.is(Trait.REFIRING)))
                || (given.overshoots() && firesAtEdge(group, false, each -> each.spec.is(Trait.REFIRING)));
    }

    /** Whether an instant that passes a test lies at the very start, or the very end, of an action. */
    static boolean firesAtEdge(ResolvedAction block, boolean start, Predicate<ResolvedAction> test) {
        if (block.spec.isInstant()) {
            return test.test(block);
        }
        for (ResolvedAction child : block.children) {
            double gap = start
                    ? child.offset
                    : block.is(Catalog.REPEAT) ? 0 : block.length() - child.offset - child.length();
            if (gap < PlayInterval.TOLERANCE && firesAtEdge(child, start, test)) {
                return true;
            }
        }
        return false;
    }

    private void checkRepeat(ResolvedAction repeat, ProgressRange given) {
        // A Sequence leaves a child alone once it is done.
        boolean guarded = repeat.parent != null && repeat.parent.is(Catalog.SEQUENCE) && !given.turnsBack();
        if ((given.overshoots() || given.lingers()) && !guarded && repeat.holds(EaseTraps::crashesWhenStopped)) {
            blame(given, Rule.REPEAT_CRASH);
        } else if (given.isWild()) {
            blame(given, Rule.EASE_RESTARTS);
        }
    }

    static boolean crashesWhenStopped(ResolvedAction block) {
        return block.is(Catalog.SEQUENCE)
                || block.padsChildren()
                || block.spec.has(Fields.POINTS)
                || block.spec.writes(Property.SKEW)
                || block.spec.writes(Property.PICTURE)
                || block.spec.writes(Property.PROGRESS);
    }

    private void blame(ProgressRange given, Rule rule) {
        worst.merge(
                Objects.requireNonNull(given.ease()), rule, (a, b) -> BY_HARM.indexOf(a) < BY_HARM.indexOf(b) ? a : b);
    }

    private ProgressRange eased(ResolvedAction ease, ProgressRange given) {
        Curve curve = CurveType.curveOf(ease.spec);
        String name = ease.spec.get(Fields.CURVE);
        CurveShape shape = shapes.computeIfAbsent(
                CurveShape.Key.of(ease.spec, given), key -> CurveShape.of(curve, key.from(), key.to()));
        if (!shape.finite()) {
            ResolvedAction outer = given.ease();
            if (outer != null && CurveShape.of(curve, 0, 1).finite()) {
                collector.addPair(Rule.OVERSHOOT_NAN, ease, outer, name, outer.spec.get(Fields.CURVE));
            } else {
                collector.add(Rule.CURVE_NAN, ease, name);
            }
        }
        checkEnds(ease, name);
        boolean lingers = !ease.child().children.isEmpty() && curve.apply(ticks.lastBeforeEnd(ease)) > 1 - Math.ulp(1f);
        ProgressRange own = new ProgressRange(shape.least(), shape.most(), shape.turnsBack(), lingers, ease);
        if (!given.isWild() && !given.lingers()) {
            return own.isWild() || lingers ? own : ProgressRange.STEADY;
        }
        return new ProgressRange(
                shape.least(),
                shape.most(),
                shape.turnsBack() || given.turnsBack(),
                lingers || given.lingers(),
                given.ease());
    }

    private void checkEnds(ResolvedAction ease, String curve) {
        if (curve.equals("Bezier")) {
            Quad points = ease.spec.get(Fields.CURVE_POINTS);
            if (points.a() != 0 || points.d() != 1) {
                collector.add(Rule.BEZIER_OFF_ENDS, ease, points.a(), points.d());
            }
        } else if (curve.equals("ExponentialIn")) {
            if (firesAtEdge(ease, false, each -> each.spec.isInstant())) {
                collector.add(Rule.EASE_SKIPS_END, ease);
            } else if (ease.rounds() >= DRIFTING_ROUNDS
                    && ease.holds(block -> block.spec.type().isRelative())) {
                collector.add(Rule.EASE_DRIFTS, ease);
            }
        }
    }
}
