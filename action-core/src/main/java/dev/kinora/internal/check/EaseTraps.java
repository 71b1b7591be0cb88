package dev.kinora.internal.check;

import dev.kinora.easing.Curve;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Quad;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Follows what each curve does to t, down to the actions that cannot take it. */
final class EaseTraps {
    /** What an ease round a container may bring about, the worst first. Each ease gets only its worst. */
    private static final List<Rule> BY_HARM =
            List.of(Rule.REPEAT_CRASH, Rule.EASE_REFIRES, Rule.EASE_RESTARTS, Rule.OVERSHOOT_GROUP);

    /** From this many rounds on, a thousandth lost in each shows. */
    private static final int DRIFTING_ROUNDS = 10;

    private static final int MOST_TICKS_SUMMED = 2000;

    private final float tick;
    private final Findings findings;
    private final Map<CurveShape.Key, CurveShape> shapes = new HashMap<>();
    private final Map<Block, Rule> worst = new LinkedHashMap<>();
    private final Map<Block, Progress> overshotColors = new HashMap<>();

    EaseTraps(float tick, Findings findings) {
        this.tick = tick;
        this.findings = findings;
    }

    void check(Block root) {
        visit(root, Progress.STEADY);
        worst.forEach((ease, rule) -> findings.add(rule, ease, ease.spec.get(Fields.CURVE)));
        worst.clear();
    }

    /** The t that a fade or tint gets, once its track has been checked. */
    Progress progressOf(Block block) {
        return overshotColors.getOrDefault(block, Progress.STEADY);
    }

    private void visit(Block block, Progress given) {
        if (block.children.isEmpty()) {
            visitLeaf(block, given);
        } else if (block.isGroup()) {
            visitGroup(block, given);
        } else {
            visit(block.children.get(0), passedOn(block, given));
        }
    }

    private Progress passedOn(Block wrapper, Progress given) {
        if (wrapper.is(Catalog.EASE)) {
            return wrapper.spec.isComplete() ? eased(wrapper, given) : given;
        }
        if (wrapper.is(Catalog.REPEAT)) {
            checkRepeat(wrapper, given);
            return given.round(wrapper.spec.get(Fields.TIMES));
        }
        if (wrapper.is(Catalog.REVERSE_TIME)) {
            return given.reversed();
        }
        return wrapper.is(Catalog.TARGETED_ACTION) ? given : Progress.STEADY;
    }

    private void visitLeaf(Block leaf, Progress given) {
        if (!given.undershoots() && !given.overshoots()) {
            return;
        }
        if (leaf.writes(Property.OPACITY) || leaf.writes(Property.COLOR)) {
            overshotColors.put(leaf, given);
        } else if (leaf.is(Catalog.ANIMATE) && given.least() * leaf.spec.get(Fields.LOOPS) <= -1) {
            Block ease = Objects.requireNonNull(given.ease());
            findings.addPair(Rule.ANIMATE_UNDERSHOOT, leaf, ease, ease.spec.get(Fields.CURVE));
        }
    }

    private void visitGroup(Block group, Progress given) {
        boolean sequence = group.is(Catalog.SEQUENCE);
        if (given.isWild() && (sequence ? group.children.size() > 1 : group.padsChildren())) {
            blame(
                    given,
                    refires(group, given)
                            ? Rule.EASE_REFIRES
                            : given.turnsBack() ? Rule.EASE_RESTARTS : Rule.OVERSHOOT_GROUP);
        }
        for (Block child : group.children) {
            double share = child.length() / group.length();
            visit(
                    child,
                    sequence
                            ? given.part(share, child.index == 0, child.index == group.children.size() - 1)
                            : given.part(share, true, share == 1));
        }
    }

    private static boolean refires(Block group, Progress given) {
        if (given.turnsBack()) {
            return group.holds(Block::countsEachFiring);
        }
        return (given.undershoots() && firesAtEdge(group, true, Block::countsEachFiring))
                || (given.overshoots() && firesAtEdge(group, false, Block::countsEachFiring));
    }

    /** Whether an instant that passes a test lies at the very start, or the very end, of an action. */
    private static boolean firesAtEdge(Block block, boolean start, Predicate<Block> test) {
        if (block.isInstant()) {
            return test.test(block);
        }
        for (Block child : block.children) {
            double gap = start
                    ? child.offset
                    : block.is(Catalog.REPEAT) ? 0 : block.length() - child.offset - child.length();
            if (gap < Span.TOLERANCE && firesAtEdge(child, start, test)) {
                return true;
            }
        }
        return false;
    }

    private void checkRepeat(Block repeat, Progress given) {
        // A Sequence leaves a child alone once it is done.
        boolean guarded = repeat.parent != null && repeat.parent.is(Catalog.SEQUENCE) && !given.turnsBack();
        if ((given.overshoots() || given.lingers()) && !guarded && repeat.holds(EaseTraps::crashesWhenStopped)) {
            blame(given, Rule.REPEAT_CRASH);
        } else if (given.isWild()) {
            blame(given, Rule.EASE_RESTARTS);
        }
    }

    private static boolean crashesWhenStopped(Block block) {
        return block.is(Catalog.SEQUENCE)
                || block.padsChildren()
                || block.isSpline()
                || block.writes(Property.SKEW)
                || block.writes(Property.PICTURE)
                || block.writes(Property.PROGRESS);
    }

    private void blame(Progress given, Rule rule) {
        worst.merge(
                Objects.requireNonNull(given.ease()), rule, (a, b) -> BY_HARM.indexOf(a) < BY_HARM.indexOf(b) ? a : b);
    }

    private Progress eased(Block ease, Progress given) {
        Curve curve = CurveType.curveOf(ease.spec);
        String name = ease.spec.get(Fields.CURVE);
        CurveShape shape = shapes.computeIfAbsent(
                CurveShape.Key.of(ease.spec, given), key -> CurveShape.of(curve, key.from(), key.to()));
        if (!shape.finite()) {
            Block outer = given.ease();
            if (outer != null && CurveShape.of(curve, 0, 1).finite()) {
                findings.addPair(Rule.OVERSHOOT_NAN, ease, outer, name, outer.spec.get(Fields.CURVE));
            } else {
                findings.add(Rule.CURVE_NAN, ease, name);
            }
        }
        checkEnds(ease, name);
        boolean lingers =
                !ease.children.get(0).children.isEmpty() && curve.apply(lastStepBeforeEnd(ease)) > 1 - Math.ulp(1f);
        Progress own = new Progress(shape.least(), shape.most(), shape.turnsBack(), lingers, ease);
        if (!given.isWild() && !given.lingers()) {
            return own.isWild() || lingers ? own : Progress.STEADY;
        }
        return new Progress(
                shape.least(),
                shape.most(),
                shape.turnsBack() || given.turnsBack(),
                lingers || given.lingers(),
                given.ease());
    }

    /** The t of the last tick but one. Summed floats can leave it a hair short of 1, where a flat curve has arrived. */
    private float lastStepBeforeEnd(Block ease) {
        float duration = (float) ease.length();
        if (!ease.isTop() || duration > MOST_TICKS_SUMMED * tick) {
            return Math.max(0, 1 - tick / duration);
        }
        float elapsed = Block.EPSILON;
        while (elapsed + tick < duration) {
            elapsed += tick;
        }
        return elapsed < duration ? elapsed / duration : 0;
    }

    private void checkEnds(Block ease, String curve) {
        if (curve.equals("Bezier")) {
            Quad points = ease.spec.get(Fields.CURVE_POINTS);
            if (points.a() != 0 || points.d() != 1) {
                findings.add(Rule.BEZIER_OFF_ENDS, ease, points.a(), points.d());
            }
        } else if (curve.equals("ExponentialIn")) {
            if (firesAtEdge(ease, false, Block::isInstant)) {
                findings.add(Rule.EASE_SKIPS_END, ease);
            } else if (ease.rounds() >= DRIFTING_ROUNDS
                    && ease.holds(block -> block.spec.type().isRelative())) {
                findings.add(Rule.EASE_DRIFTS, ease);
            }
        }
    }
}
