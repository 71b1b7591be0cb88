package dev.kinora.editor.formats.conversion;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.Trait;
import java.util.Collections;
import java.util.List;

/** The small forms that the rewrites of this package share. */
final class Rewrites {
    /** Shorter than any tick, so that a loop of this length starts one round in each. */
    private static final float WITHIN_A_TICK = 1e-4f;

    private Rewrites() {}

    /** A block as a loop that plays an action of no length once in each tick, in any engine. It keeps its id. */
    static ActionSpec onEveryTick(ActionSpec block, ActionSpec round) {
        return block.withType(Catalog.REPEAT_FOREVER)
                .with(Fields.ACTION, ActionSpec.sequence(List.of(round, ActionSpec.delay(WITHIN_A_TICK))));
    }

    /** A block as a {@code Sequence} of those actions. It keeps its id. */
    static ActionSpec asSequence(ActionSpec block, List<ActionSpec> actions) {
        return block.withType(Catalog.SEQUENCE).with(Fields.ACTIONS, List.copyOf(actions));
    }

    /** A {@code Repeat} with its rounds written out. */
    static ActionSpec unrolled(ActionSpec repeat) {
        return asSequence(repeat, Collections.nCopies(repeat.rounds(), repeat.get(Fields.ACTION)));
    }

    /** An interval whose time runs evenly from {@code start} to {@code end}, and not from 0 to 1. */
    static ActionSpec between(float start, float end, ActionSpec interval) {
        return ActionSpec.of(Catalog.EASE)
                .withCurve("Bezier")
                .with(Fields.CURVE_POINTS, new Quad(start, end / 3, end * 2 / 3, end))
                .with(Fields.ACTION, interval);
    }

    /** Whether the game has a say in how long an action, or any below it, takes. */
    static boolean isTimedByGame(ActionSpec action) {
        return action.holdsDerived()
                && action.anyMatch(below -> below.values().derivations().keySet().stream()
                        .anyMatch(field -> field.kind() == FieldKind.SECONDS
                                || field.equals(Fields.SPEED)
                                || field.equals(Fields.LOOPS)
                                || (field.equals(Fields.TIMES)
                                        && below.is(Catalog.REPEAT)
                                        && below.get(Fields.ACTION).duration() > 0)));
    }

    /** Whether an action, its children aside, can be played. A faulty one stays as it is, to be printed as a fault. */
    static boolean isPlayable(ActionSpec action) {
        return action.isComplete()
                && (!action.is(Trait.HOLDS_INTERVAL_ONLY)
                        || action.get(Fields.ACTION).type().base() == ActionType.Base.INTERVAL);
    }

    /** The number of actions in a tree. */
    static long sizeOf(ActionSpec action) {
        return 1 + action.children().stream().mapToLong(Rewrites::sizeOf).sum();
    }
}
