package dev.kinora.internal.check;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;

/** Sums ticks as the engine does, to tell how near to its ends the first and last updates of a block fall. */
record TickTimes(EngineProfile engine, float tick) {
    private static final int MOST_TICKS_SUMMED = 2000;

    /** The t of a block's first update. */
    float first(ResolvedAction block) {
        float start = (float) block.startInTop();
        float duration = (float) block.length();
        if (start > 0 && !isSummable(block)) {
            return tick / duration;
        }
        float elapsed = engine.clockStart();
        while (elapsed < start) {
            elapsed += tick;
        }
        return (elapsed - start) / duration;
    }

    /** The t of the last tick but one. It can be so near to 1 that a flat curve already gives 1. */
    float lastBeforeEnd(ResolvedAction block) {
        float start = (float) block.startInTop();
        float duration = (float) block.length();
        // Without the head start of a millionth, a block of whole frames often has an update a hair before its end.
        if (!isSummable(block) || !(block.isTop() || engine.startsClockAtZero())) {
            return Math.max(0, 1 - tick / duration);
        }
        float end = start + duration;
        float elapsed = engine.clockStart();
        while (elapsed + tick < end) {
            elapsed += tick;
        }
        return elapsed > start && elapsed < end ? (elapsed - start) / duration : 0;
    }

    private boolean isSummable(ResolvedAction block) {
        return block.startInTop() + block.length() <= MOST_TICKS_SUMMED * tick
                && block.containers().stream()
                        .allMatch(holder ->
                                holder.spec.isGroup() || holder.is(Catalog.TARGETED_ACTION) || holder.isEndless());
    }
}
