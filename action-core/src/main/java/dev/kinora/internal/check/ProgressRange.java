package dev.kinora.internal.check;

import dev.kinora.internal.model.ResolvedAction;
import org.jspecify.annotations.Nullable;

/**
 * The values of t that an action is updated with. The manager gives it 0 to 1, rising; an ease may give it anything.
 *
 * @param turnsBack whether t falls again somewhere between 0 and 1
 * @param lingers whether t reaches 1 before the last tick
 * @param ease the {@code Ease} that is to blame for any of this
 */
record ProgressRange(
        float least,
        float most,
        boolean turnsBack,
        boolean lingers,
        @Nullable ResolvedAction ease) {
    static final ProgressRange STEADY = new ProgressRange(0, 1, false, false, null);

    /** A t that passes 0 or 1 by less than this is taken for rounding, and not for an overshoot. */
    static final float SLACK = 1e-4f;

    boolean undershoots() {
        return least < -SLACK;
    }

    boolean overshoots() {
        return most > 1 + SLACK;
    }

    boolean isWild() {
        return turnsBack || undershoots() || overshoots();
    }

    /** The range for a child that plays for a share of the time. An overshoot reaches only the first or the last child. */
    ProgressRange part(double share, boolean first, boolean last) {
        if (ease == null || !(share > 0)) {
            return STEADY;
        }
        return new ProgressRange(
                first && undershoots() ? (float) (least / share) : 0,
                last && overshoots() ? (float) (1 + (most - 1) / share) : 1,
                turnsBack,
                lingers && last,
                ease);
    }

    /** What the child of a {@code Repeat} gets. */
    ProgressRange round(int times) {
        return new ProgressRange(Math.max(least * times, SLACK - 1), 1, turnsBack, false, ease);
    }

    ProgressRange reversed() {
        return new ProgressRange(1 - most, 1 - least, turnsBack, false, ease);
    }
}
