package dev.kinora.internal.spec;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.math.FloatMath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Writes out what the engine's {@code reverse()} gives for an action. Two things cannot be written: a reversed
 * {@code FadeIn} or {@code FadeOut} does not return to the opacity at which its original started, and a parameter whose
 * field changes gives way to its declared value.
 */
public final class Reversal {
    /** The engine mirrors only these families; the other fixed curves stay as they are. */
    private static final Set<String> MIRRORED = Set.of("Sine", "Exponential", "Back", "Bounce", "Elastic");

    /** An action has no reverse, or none that a file can hold, as when it would scale by 1 / 0. */
    public static final class RefusedException extends Exception {
        private static final long serialVersionUID = 1;

        RefusedException(ActionSpec action) {
            super(action.type().name() + " cannot be reversed");
        }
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
        return switch (action.type().name()) {
            case "MoveBy", "JumpBy", "ResizeBy" -> negate(action, Fields.DELTA);
            case "RotateBy" -> negate(action, Fields.ANGLE);
            case "SkewBy" -> negate(action, Fields.SKEW);
            case "TintBy" ->
                action.with(Fields.COLOR_DELTA, action.get(Fields.COLOR_DELTA).negated());
            case "ScaleBy" -> scale(action);
            case "BezierBy" -> bezier(action);
            case "CardinalSplineTo", "CatmullRomTo" -> action.with(Fields.POINTS, backwards(action.get(Fields.POINTS)));
            case "CardinalSplineBy", "CatmullRomBy" -> action.with(Fields.POINTS, retraced(action.get(Fields.POINTS)));
            case "FadeIn" -> action.withType(Catalog.FADE_OUT);
            case "FadeOut" -> action.withType(Catalog.FADE_IN);
            case "Show" -> action.withType(Catalog.HIDE);
            case "Hide" -> action.withType(Catalog.SHOW);
            case "FlipX", "FlipY" -> action.with(Fields.FLIP, !action.get(Fields.FLIP));
            case "ProgressFromTo", "ActionFloat" ->
                action.with(Fields.FROM, action.get(Fields.TO)).with(Fields.TO, action.get(Fields.FROM));
            case "Animate" -> action.with(Fields.FRAMES, backwards(action.get(Fields.FRAMES)));
            case "Blink", "DelayTime", "Place", "ToggleVisibility", "Follow" -> action;
            case "RemoveSelf", "CallFunc", "RunAction", "StopAction" -> action;
            case "Sequence" -> sequence(action);
            case "Spawn" -> spawn(action);
            case "Repeat", "RepeatForever", "Speed", "TargetedAction" -> reverseChild(action);
            case "Ease" -> curve(reverseChild(action));
            case "ReverseTime" -> action.get(Fields.ACTION);
            default -> throw new RefusedException(action);
        };
    }

    private static ActionSpec negate(ActionSpec action, Field<Vec2> field) {
        return action.with(field, action.get(field).negated());
    }

    private static ActionSpec reverseChild(ActionSpec action) throws RefusedException {
        ActionSpec child = reverse(action.get(Fields.ACTION));
        // The reverse of a ReverseTime can be an instant.
        if (action.type().holdsIntervalOnly() && child.type().base() == ActionType.Base.INSTANT) {
            throw new RefusedException(action);
        }
        return action.with(Fields.ACTION, child);
    }

    private static ActionSpec scale(ActionSpec action) throws RefusedException {
        Vec2 scale = action.get(Fields.SCALE);
        return action.with(Fields.SCALE, new Vec2(reciprocal(scale.x(), action), reciprocal(scale.y(), action)));
    }

    private static float reciprocal(float value, ActionSpec action) throws RefusedException {
        if (Float.isInfinite(1 / value)) {
            throw new RefusedException(action);
        }
        return 1 / value;
    }

    private static ActionSpec bezier(ActionSpec action) {
        Vec2 end = action.get(Fields.END);
        return negate(action, Fields.END)
                .with(Fields.CONTROL1, action.get(Fields.CONTROL2).minus(end))
                .with(Fields.CONTROL2, action.get(Fields.CONTROL1).minus(end));
    }

    private static <T> List<T> backwards(List<T> items) {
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

    private static ActionSpec curve(ActionSpec ease) throws RefusedException {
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

    private static ActionSpec sequence(ActionSpec sequence) throws RefusedException {
        List<ActionSpec> children = sequence.children();
        ActionSpec reversed = reverse(children.get(0));
        for (ActionSpec child : children.subList(1, children.size())) {
            reversed = pair(Catalog.SEQUENCE, reverse(child), reversed);
        }
        return sequence.with(Fields.ACTIONS, children.size() == 1 ? List.of(reversed) : reversed.children());
    }

    /** The shorter half of each pair was padded with a delay at its end, so it now waits first. */
    private static ActionSpec spawn(ActionSpec spawn) throws RefusedException {
        List<ActionSpec> children = spawn.children();
        ActionSpec reversed = reverse(children.get(0));
        float below = length(children.get(0));
        for (ActionSpec child : children.subList(1, children.size())) {
            float own = length(child);
            reversed = pair(Catalog.SPAWN, after(own - below, reversed), after(below - own, reverse(child)));
            below = FloatMath.atLeastEpsilon(Math.max(below, own));
        }
        return spawn.with(Fields.ACTIONS, children.size() == 1 ? List.of(reversed) : reversed.children());
    }

    private static ActionSpec after(float wait, ActionSpec action) {
        return wait > 0
                ? pair(Catalog.SEQUENCE, ActionSpec.of(Catalog.DELAY_TIME).with(Fields.DURATION, wait), action)
                : action;
    }

    private static ActionSpec pair(ActionType type, ActionSpec first, ActionSpec second) {
        return ActionSpec.of(type).with(Fields.ACTIONS, List.of(first, second));
    }

    /** The engine's own duration, which counts a millionth for each empty interval and so decides the padding. */
    private static float length(ActionSpec action) {
        if (action.type().base() != ActionType.Base.INTERVAL || action.is(Catalog.REPEAT_FOREVER)) {
            return 0;
        }
        List<ActionSpec> children = action.children();
        float length = children.isEmpty() ? action.duration() : length(children.get(0));
        for (int i = 1; i < children.size(); i++) {
            float own = length(children.get(i));
            length = FloatMath.atLeastEpsilon(action.is(Catalog.SPAWN) ? Math.max(length, own) : length + own);
        }
        return FloatMath.atLeastEpsilon(action.is(Catalog.REPEAT) ? length * action.get(Fields.TIMES) : length);
    }
}
