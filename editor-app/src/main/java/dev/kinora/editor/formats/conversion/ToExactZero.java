package dev.kinora.editor.formats.conversion;

import dev.kinora.easing.Curve;
import dev.kinora.internal.math.FloatMath;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Trait;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * Writes an action of cocos2d-x 3.17 for an engine in which a duration of 0 stays 0 and the clock starts at 0. These
 * forms hold at any frame rate and for any value of a parameter.
 */
final class ToExactZero {
    /** The most actions that a repeat is written out as. */
    private static final int MOST_UNROLLED = 16;

    /** The shortest first step that a sequence does not skip. */
    private static final float SHORTEST_WAIT = 2e-7f;

    private ToExactZero() {}

    static ActionSpec of(ActionSpec top) {
        return rewrite(top, true);
    }

    private static ActionSpec rewrite(ActionSpec original, boolean stepped) {
        boolean stepsChild = original.is(Catalog.RUN_ACTION) || (stepped && original.needsRoot());
        ActionSpec action = original.mapChildren(child -> rewrite(child, stepsChild));
        if (!Rewrites.isPlayable(action)) {
            return action;
        } else if (action.is(Catalog.REPEAT)) {
            return repeat(action, original.get(Fields.ACTION));
        } else if (action.is(Catalog.REPEAT_FOREVER)) {
            return stepped && !action.get(Fields.ACTION).is(Catalog.REPEAT_FOREVER)
                    ? withLastingRounds(action, original.get(Fields.ACTION))
                    : action;
        }
        return dependsOnLateStart(action) ? Rewrites.between(FloatMath.EPSILON, 1, action) : action;
    }

    private static ActionSpec repeat(ActionSpec repeat, ActionSpec originalRound) {
        ActionSpec round = repeat.get(Fields.ACTION);
        if (round.duration() != 0 || Rewrites.isTimedByGame(round)) {
            return withLastingRounds(repeat, originalRound);
        }
        if (repeat.derivation(Fields.TIMES).isPresent()) {
            // With no rounds, the engine still shows the start of one, so that must be a wait.
            float wait = Math.max(SHORTEST_WAIT, lengthWithMillionths(originalRound));
            return repeat.with(Fields.ACTION, ActionSpec.sequence(List.of(ActionSpec.delay(wait), round)));
        }
        if (repeat.rounds() <= 0) {
            // Both engines show the start of a round that is longer than the repeat itself.
            float length = lengthWithMillionths(originalRound);
            return length > FloatMath.EPSILON
                    ? repeat.with(Fields.ACTION, padded(round, length))
                    : repeat.withType(Catalog.DELAY_TIME).with(Fields.DURATION, 0f);
        }
        if (round.isInstant() && !round.is(Trait.REFIRING)) {
            return Rewrites.asSequence(repeat, List.of(round));
        }
        if (repeat.rounds() == 1 || repeat.rounds() * Rewrites.sizeOf(round) <= MOST_UNROLLED) {
            return Rewrites.unrolled(repeat);
        }
        float length = Math.max(FloatMath.EPSILON / repeat.rounds(), lengthWithMillionths(originalRound));
        return repeat.with(Fields.ACTION, padded(round, length));
    }

    /** A loop whose rounds take some time, whatever values the game passes. */
    private static ActionSpec withLastingRounds(ActionSpec loop, ActionSpec originalRound) {
        ActionSpec round = loop.get(Fields.ACTION);
        if (mayTakeNoTime(round)) {
            round = withDerivedLengthsAboveZero(round);
        }
        if (mayTakeNoTime(round)) {
            round = padded(round, originalRound.duration() == 0 ? lengthWithMillionths(originalRound) : 0);
        }
        return loop.with(Fields.ACTION, round);
    }

    private static ActionSpec padded(ActionSpec round, float seconds) {
        return ActionSpec.sequence(List.of(round, ActionSpec.delay(seconds > 0 ? seconds : FloatMath.EPSILON)));
    }

    private static ActionSpec withDerivedLengthsAboveZero(ActionSpec action) {
        ActionSpec changed = action.isInstant() ? action : action.mapChildren(ToExactZero::withDerivedLengthsAboveZero);
        for (Map.Entry<Field<?>, Derivation> use : action.values().derivations().entrySet()) {
            if (use.getKey().kind() == FieldKind.SECONDS
                    && use.getValue().plus().x() == 0) {
                changed = changed.withDerivation(
                        use.getKey(), use.getValue().withPlus(ParameterValue.of(FloatMath.EPSILON)));
            }
        }
        return changed;
    }

    private static boolean mayTakeNoTime(ActionSpec action) {
        boolean mayVanish = action.values().derivations().entrySet().stream()
                .anyMatch(use -> use.getValue().plus().x() <= 0
                        && (use.getKey().kind() == FieldKind.SECONDS
                                || use.getKey().equals(Fields.LOOPS)
                                || (use.getKey().equals(Fields.TIMES) && action.is(Catalog.REPEAT))));
        return action.duration() == 0
                || mayVanish
                || (!action.children().isEmpty() && action.children().stream().allMatch(ToExactZero::mayTakeNoTime));
    }

    /** How long an action of no length takes in 3.17, where each interval lasts a millionth of a second at least. */
    private static float lengthWithMillionths(ActionSpec action) {
        if (action.isInstant() || action.needsRoot()) {
            return 0;
        }
        DoubleStream lengths = action.children().stream().mapToDouble(ToExactZero::lengthWithMillionths);
        double inner = action.is(Catalog.SPAWN) ? lengths.max().orElse(0) : lengths.sum();
        return Math.max(FloatMath.EPSILON, (float) inner * action.rounds());
    }

    /**
     * Whether it matters that 3.17 never shows an action at time 0. Reversed, that time ends a repeat or reaches a last
     * instant, and before a curve dips it sets off a first instant once more.
     */
    private static boolean dependsOnLateStart(ActionSpec action) {
        if (action.duration() <= 0) {
            return false;
        }
        if (action.is(Catalog.REVERSE_TIME)) {
            return action.anyMatch(below -> below.is(Catalog.REPEAT) && below.duration() > 0)
                    || hasAtEdge(action.get(Fields.ACTION), false);
        }
        if (action.is(Catalog.EASE) && hasAtEdge(action.get(Fields.ACTION), true)) {
            Curve curve = CurveType.curveOf(action);
            return curve.apply(0) >= 0 && curve.apply(FloatMath.EPSILON) < 0;
        }
        return false;
    }

    /** Whether an action opens with a picture or a step that must not play again, or closes with any step of no length. */
    private static boolean hasAtEdge(ActionSpec action, boolean opening) {
        List<ActionSpec> children = action.children();
        if (action.duration() == 0) {
            return !opening
                    || action.anyMatch(
                            below -> below.is(Trait.REFIRING) || below.type().isRelative());
        }
        if (action.is(Catalog.ANIMATE)) {
            return opening;
        }
        if (action.is(Catalog.SEQUENCE) && !children.isEmpty()) {
            // A list of one is closed by a filler.
            return (!opening && children.size() == 1)
                    || hasAtEdge(children.get(opening ? 0 : children.size() - 1), opening);
        }
        return children.stream()
                .anyMatch(child -> (opening || child.duration() == action.duration()) && hasAtEdge(child, opening));
    }
}
