package dev.kinora.editor.edit.timeline;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.List;

/**
 * Sets a loop's first pass apart while it is mirrored. Its To blocks start from what came before the loop, and those of
 * the later passes from the end of a pass, so the two have different mirrors.
 */
final class FirstPasses {
    // Labels that last only from one step to the other.
    private static final String COUNTED = "\0counted";
    private static final String ENDLESS = "\0endless";

    private FirstPasses() {}

    /** Only innermost loops are divided, so that a tree at most doubles. */
    static ActionSpec divided(ActionSpec loop) {
        if (!isLoop(loop) || !loop.isComplete()) {
            return loop;
        }
        ActionSpec pass = loop.get(Fields.ACTION);
        if (pass.anyMatch(FirstPasses::isLoop) || !pass.anyMatch(FirstPasses::aimsAtGoal)) {
            return loop;
        } else if (loop.is(Catalog.REPEAT_FOREVER)) {
            return loop.with(
                    Fields.ACTION,
                    ActionSpec.sequence(List.of(pass, pass.withFreshIds())).with(Fields.LABEL, ENDLESS));
        }
        return loop.rounds() < 2
                ? loop
                : ActionSpec.sequence(List.of(
                                pass, loop.with(Fields.TIMES, loop.rounds() - 1).withFreshIds()))
                        .with(Fields.LABEL, COUNTED);
    }

    private static boolean isLoop(ActionSpec action) {
        return action.is(Catalog.REPEAT) || action.is(Catalog.REPEAT_FOREVER);
    }

    private static boolean aimsAtGoal(ActionSpec action) {
        return action.duration() > 0
                && action.type().writes().isPresent()
                && !action.type().isRelative()
                && !action.is(Catalog.ANIMATE);
    }

    /** Joins the mirror of what was divided, if its passes turn out alike. Played backwards, an endless loop never reaches its first pass. */
    static ActionSpec joined(ActionSpec mirror) {
        String label = mirror.has(Fields.LABEL) ? mirror.get(Fields.LABEL) : "";
        List<ActionSpec> parts = mirror.children();
        if (label.equals(ENDLESS)) {
            return parts.get(0);
        } else if (!label.equals(COUNTED)) {
            return mirror;
        }
        ActionSpec loop = parts.get(0);
        return parts.size() == 2
                        && loop.is(Catalog.REPEAT)
                        && loop.get(Fields.ACTION).equals(parts.get(1))
                ? loop.with(Fields.TIMES, loop.rounds() + 1)
                : mirror.without(Fields.LABEL);
    }
}
