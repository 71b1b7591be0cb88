package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;

/** Plays an action a number of times. A long tick loses no round, and an instant has all its rounds in one tick. */
public final class Repeat extends Wrapper {
    private static final float FLOAT_EPSILON = Math.ulp(1f);

    private final int times;
    private final float share;
    private int rounds;
    private float roundEnd;

    /** Plays {@code action} {@code times} times, which must not be negative. */
    public Repeat(FiniteTimeAction action, int times) {
        super(action.getDuration() * ArgumentChecks.count("Repeat's times", times), action);
        this.times = times;
        share = action.getDuration() / getDuration();
    }

    @Override
    protected void onStart(Node target) {
        rounds = 0;
        roundEnd = share;
        super.onStart(target);
    }

    @Override
    protected void onUpdate(Node target, float t) {
        // Where a duration stays 0, the end of a round is NaN or infinite, and never comes.
        if (!(t >= roundEnd)) {
            inner.update((t * times) % 1);
            return;
        }
        while (t >= roundEnd && rounds < times) {
            inner.update(1);
            rounds++;
            inner.stop();
            // A stopped repeat has no node to start another round on.
            if (getTarget() != null) {
                startChild(inner, target);
            }
            roundEnd = share * (rounds + 1);
        }
        if (Math.abs(t - 1) < FLOAT_EPSILON && rounds < times) {
            inner.update(1);
            rounds++;
        }
        if (inner instanceof ActionInstant) {
            return;
        }
        if (rounds == times) {
            inner.stop();
        } else {
            // The engine does not scale this by the number of rounds, so each round starts with a hitch
            // (composition-repeat).
            inner.update(t - (roundEnd - share));
        }
    }

    @Override
    public boolean isDone() {
        return rounds == times;
    }

    @Override
    public Repeat clone() {
        return new Repeat(Copies.cloneOf(inner), times);
    }

    @Override
    public Repeat reverse() {
        return new Repeat(Copies.reverseOf(inner), times);
    }

    @Override
    public Repeat forEngine(EngineProfile other) {
        return new Repeat(inner.forEngine(other), times);
    }
}
