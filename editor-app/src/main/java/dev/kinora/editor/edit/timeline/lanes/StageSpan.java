package dev.kinora.editor.edit.timeline.lanes;

import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Trait;

/**
 * Where an item or a track lies, in stage seconds.
 *
 * @param pass the length of one pass
 * @param passes how many passes are counted; an endless span goes on after them
 */
public record StageSpan(double start, double pass, double passes, boolean endless) {
    /** An instance of a motion that loops, or has a speed, lies where the motion's own blocks would. */
    public static StageSpan of(Wrapped action, double start, double outerScale) {
        if (action.core().link().isPresent() && action.core().needsRoot()) {
            return of(Wrapped.peel(action.withCore(action.core().played()).action()), start, outerScale);
        }
        boolean endless = action.has(Catalog.REPEAT_FOREVER) || action.core().is(Trait.ENDLESS);
        return new StageSpan(
                start, Durations.decimal(action.core()) * outerScale * action.timeScale(), action.passes(), endless);
    }

    /** The end of the first pass. */
    public double passEnd() {
        return start + pass;
    }

    /** The end of the counted passes. */
    public double end() {
        return start + pass * passes;
    }

    /** Whether more passes follow the first. */
    public boolean repeats() {
        return pass > 0 && (endless || passes > 1);
    }

    /** How far the span reaches, which may be without end. */
    public double reach() {
        return endless ? Double.POSITIVE_INFINITY : Math.max(end(), passEnd());
    }

    /** The same point of the first pass, for a time in a later pass. The end of a pass belongs to that pass. */
    public double inFirstPass(double time) {
        if (!repeats() || !Times.before(passEnd(), time) || Times.before(reach(), time)) {
            return time;
        }
        return time - pass * (Math.ceil((time - start - Times.TOLERANCE) / pass) - 1);
    }
}
