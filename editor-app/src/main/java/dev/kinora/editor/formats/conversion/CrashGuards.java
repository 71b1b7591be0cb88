package dev.kinora.editor.formats.conversion;

import dev.kinora.editor.playback.trial.RepeatCrashes;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.List;
import java.util.Set;

/** Keeps a {@code Repeat} from being updated after its last round, which crashes every engine. */
final class CrashGuards {
    private static final int MOST_UNROLLED = 2000;

    /** Writing out one repeat may expose another inside it. */
    private static final int PASSES = 4;

    private CrashGuards() {}

    static AnimationSpec of(Document target, AnimationSpec animation, int frames) {
        Set<Long> crashing = RepeatCrashes.in(target, animation, frames);
        AnimationSpec base = animation;
        AnimationSpec guarded = animation;
        for (int pass = 0; pass < PASSES && !crashing.isEmpty(); pass++) {
            guarded = guard(base, crashing);
            Set<Long> still = RepeatCrashes.in(target, guarded, frames);
            if (still.isEmpty()) {
                break;
            }
            base = base.mapActions(action -> still.contains(action.id()) ? unrolled(action) : action);
            guarded = base;
            crashing = RepeatCrashes.in(target, base, frames);
        }
        return guarded;
    }

    /** A sequence leaves its last step alone once that is done, unless the time falls back to before it. */
    private static AnimationSpec guard(AnimationSpec animation, Set<Long> repeats) {
        return animation.mapActions(action ->
                repeats.contains(action.id()) ? ActionSpec.sequence(List.of(ActionSpec.delay(0), action)) : action);
    }

    private static ActionSpec unrolled(ActionSpec repeat) {
        boolean possible = repeat.is(Catalog.REPEAT)
                && repeat.derivation(Fields.TIMES).isEmpty()
                && repeat.rounds() * Rewrites.sizeOf(repeat) <= MOST_UNROLLED;
        return possible ? Rewrites.unrolled(repeat) : repeat;
    }
}
