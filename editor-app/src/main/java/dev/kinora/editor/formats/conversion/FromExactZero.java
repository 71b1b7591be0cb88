package dev.kinora.editor.formats.conversion;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes an action of Axmol or cocos2d-x 4 for the rules of 3.17. In the former, a loop of no length never starts a
 * second round, but updates its first for as long as it is updated itself.
 */
final class FromExactZero {
    private FromExactZero() {}

    static ActionSpec of(ActionSpec top) {
        return rewrite(top, true);
    }

    private static ActionSpec rewrite(ActionSpec original, boolean stepped) {
        boolean isLoop = original.is(Catalog.REPEAT) || (stepped && original.is(Catalog.REPEAT_FOREVER));
        ActionSpec round = original.get(Fields.ACTION);
        boolean stalls = isLoop
                && Rewrites.isPlayable(original)
                && round.duration() == 0
                && !round.needsRoot()
                && !Rewrites.isTimedByGame(round);
        if (!stalls) {
            boolean stepsChild = original.is(Catalog.RUN_ACTION) || (stepped && original.needsRoot());
            return original.mapChildren(child -> rewrite(child, stepsChild));
        }
        ActionSpec once = original.is(Catalog.REPEAT) ? atTimeZero(rewrite(round, false)) : rewrite(round, false);
        if (stepped && original.rounds() > 0 && firesOnEveryUpdate(round)) {
            return Rewrites.onEveryTick(original, once);
        }
        return Rewrites.asSequence(original, List.of(once));
    }

    /** A sequence of no length passes the time to its last step alone, and plays the others to their ends. */
    private static ActionSpec atTimeZero(ActionSpec action) {
        if (action.isInstant() || action.is(Catalog.DELAY_TIME)) {
            return action;
        }
        if (action.is(Catalog.SEQUENCE)) {
            List<ActionSpec> steps = new ArrayList<>(action.children());
            if (steps.size() > 1) {
                steps.add(atTimeZero(steps.remove(steps.size() - 1)));
            }
            return action.with(Fields.ACTIONS, List.copyOf(steps));
        }
        return action.children().isEmpty() || action.is(Catalog.REVERSE_TIME)
                ? Rewrites.between(0, 0, action)
                : action.mapChildren(FromExactZero::atTimeZero);
    }

    private static boolean firesOnEveryUpdate(ActionSpec action) {
        List<ActionSpec> children = action.children();
        if (action.is(Catalog.SEQUENCE)) {
            return children.size() > 1
                    && !children.get(children.size() - 1).isInstant()
                    && firesOnEveryUpdate(children.get(children.size() - 1));
        }
        return action.isInstant()
                || (!action.needsRoot() && children.stream().anyMatch(FromExactZero::firesOnEveryUpdate));
    }
}
