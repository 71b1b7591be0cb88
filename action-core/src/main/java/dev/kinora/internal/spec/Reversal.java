package dev.kinora.internal.spec;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.math.FloatMath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Writes out what the engine's {@code reverse()} gives for an action. Two things cannot be written: a reversed
 * {@code FadeIn} or {@code FadeOut} does not return to the opacity at which its original started, and a derived value
 * whose reverse is no source x times + plus, such as a scale, is replaced by its present value.
 */
public final class Reversal {
    /** Only these families are mirrored; the other fixed curves stay as they are. */
    private static final Set<String> MIRRORED = Set.of("Sine", "Exponential", "Back", "Bounce", "Elastic", "Spring");

    /** An action has no reverse, or none that a file can hold, as when it would scale by 1 / 0. */
    public static final class RefusedException extends Exception {
        private static final long serialVersionUID = 1;

        RefusedException(ActionSpec action) {
            super(action.type().name() + " cannot be reversed");
        }
    }

    /** How one type of action is reversed. Its catalog entry names one, mostly a method of this class. */
    @FunctionalInterface
    interface Reverser {
        ActionSpec reverse(ActionSpec action) throws RefusedException;
    }

    private Reversal() {}

    /** A tree of new blocks. A {@code Sequence} or {@code Spawn} comes back as nested pairs, as in the engine. */
    public static ActionSpec of(ActionSpec action) throws RefusedException {
        return reverse(action).withFreshIds();
    }

    private static ActionSpec reverse(ActionSpec action) throws RefusedException {
        if (!action.isComplete()) {
            throw new RefusedException(action);
        }
        return action.type().reverse(action);
    }

    static ActionSpec same(ActionSpec action) {
        return action;
    }

    static ActionSpec instance(ActionSpec instance) throws RefusedException {
        return reverse(instance.played());
    }

    static ActionSpec negated(ActionSpec action) {
        return negated(action, action.type().endField().orElseThrow());
    }

    private static <T> ActionSpec negated(ActionSpec action, Field<T> field) {
        Object change = action.get(field);
        ActionSpec negated =
                action.with(field, field.cast(change instanceof Vec2 pair ? pair.negated() : -(Float) change));
        return negated.derivedBy(field, action.derivation(field).flatMap(derivation -> derivation.scaled(-1)));
    }

    static ActionSpec flip(ActionSpec action) {
        return action.with(Fields.FLIP, !action.get(Fields.FLIP));
    }

    static ActionSpec swappedEnds(ActionSpec action) {
        return action.with(Fields.FROM, action.get(Fields.TO))
                .with(Fields.TO, action.get(Fields.FROM))
                .derivedBy(Fields.FROM, action.derivation(Fields.TO))
                .derivedBy(Fields.TO, action.derivation(Fields.FROM));
    }

    static ActionSpec spline(ActionSpec action) {
        List<Vec2> points = action.get(Fields.POINTS);
        return action.with(Fields.POINTS, action.type().isRelative() ? retraced(points) : backwards(points));
    }

    static ActionSpec child(ActionSpec action) throws RefusedException {
        ActionSpec child = reverse(action.get(Fields.ACTION));
        // The reverse of a ReverseTime can be an instant.
        if (action.is(Trait.HOLDS_INTERVAL_ONLY) && child.isInstant()) {
            throw new RefusedException(action);
        }
        return action.with(Fields.ACTION, child);
    }

    static ActionSpec scale(ActionSpec action) throws RefusedException {
        Vec2 scale = action.get(Fields.SCALE);
        return action.with(Fields.SCALE, new Vec2(reciprocal(scale.x(), action), reciprocal(scale.y(), action)));
    }

    private static float reciprocal(float value, ActionSpec action) throws RefusedException {
        if (Float.isInfinite(1 / value)) {
            throw new RefusedException(action);
        }
        return 1 / value;
    }

    static ActionSpec bezier(ActionSpec action) {
        Vec2 end = action.get(Fields.END);
        return negated(action)
                .with(Fields.CONTROL1, action.get(Fields.CONTROL2).minus(end))
                .with(Fields.CONTROL2, action.get(Fields.CONTROL1).minus(end));
    }

    public static <T> List<T> backwards(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.reverse(copy);
        return List.copyOf(copy);
    }

    private static List<Vec2> retraced(List<Vec2> points) {
        List<Vec2> offsets = new ArrayList<>(List.of(points.get(0).negated()));
        for (int i = points.size() - 1; i > 0; i--) {
            offsets.add(offsets.get(offsets.size() - 1).minus(points.get(i).minus(points.get(i - 1))));
        }
        return List.copyOf(offsets);
    }

    static ActionSpec ease(ActionSpec action) throws RefusedException {
        ActionSpec ease = child(action);
        CurveType curve = CurveType.named(ease.get(Fields.CURVE)).orElseThrow();
        Quad p = ease.get(Fields.CURVE_POINTS);
        if (MIRRORED.contains(curve.family()) && !curve.direction().equals("InOut")) {
            return ease.withCurve(curve.family() + (curve.direction().equals("In") ? "Out" : "In"));
        }
        return switch (curve.family()) {
            case CurveType.RATE_FAMILY -> ease.with(Fields.RATE, reciprocal(ease.get(Fields.RATE), ease));
            case "Bezier" -> ease.with(Fields.CURVE_POINTS, new Quad(p.d(), p.c(), p.b(), p.a()));
            case "CubicBezier" -> ease.with(Fields.CURVE_POINTS, new Quad(1 - p.c(), 1 - p.d(), 1 - p.a(), 1 - p.b()));
            default -> ease;
        };
    }

    static ActionSpec sequence(ActionSpec sequence) throws RefusedException {
        List<ActionSpec> children = sequence.children();
        ActionSpec reversed = reverse(children.get(0));
        for (ActionSpec child : children.subList(1, children.size())) {
            reversed = ActionSpec.sequence(List.of(reverse(child), reversed));
        }
        return sequence.with(Fields.ACTIONS, children.size() == 1 ? List.of(reversed) : reversed.children());
    }

    /** The shorter half of each pair was padded with a delay at its end, so it now waits first. */
    static ActionSpec spawn(ActionSpec spawn) throws RefusedException {
        List<ActionSpec> children = spawn.children();
        ActionSpec reversed = reverse(children.get(0));
        float below = Durations.ofEngine(children.get(0));
        for (ActionSpec child : children.subList(1, children.size())) {
            float own = Durations.ofEngine(child);
            reversed = ActionSpec.spawn(List.of(after(own - below, reversed), after(below - own, reverse(child))));
            below = FloatMath.atLeastEpsilon(Math.max(below, own));
        }
        return spawn.with(Fields.ACTIONS, children.size() == 1 ? List.of(reversed) : reversed.children());
    }

    private static ActionSpec after(float wait, ActionSpec action) {
        return wait > 0 ? ActionSpec.sequence(List.of(ActionSpec.delay(wait), action)) : action;
    }
}
