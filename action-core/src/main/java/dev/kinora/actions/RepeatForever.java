package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;

/**
 * Plays an action over and over. It works at the top of a track or inside {@link Speed}; inside any other container it
 * takes no time and never plays. A tick longer than a round loses whole rounds.
 */
public final class RepeatForever extends ActionInterval {
    private final FiniteTimeAction inner;

    /** Loops {@code action}. */
    public RepeatForever(ActionInterval action) {
        this((FiniteTimeAction) action);
    }

    private RepeatForever(FiniteTimeAction action) {
        super(0, action.getEngine());
        inner = action;
    }

    /** Returns 0, as the engine does. */
    @Override
    public float getDuration() {
        return 0;
    }

    @Override
    protected void onStart(Node target) {
        startChild(inner, target);
    }

    @Override
    public void step(float dt) {
        inner.step(dt);
        if (inner.isDone()) {
            startNextRound();
        }
    }

    private void startNextRound() {
        Node target = getTarget();
        float round = inner.getDuration();
        if (target != null && round > 0 && inner instanceof ActionInterval interval) {
            float overrun = interval.getElapsed() - round;
            startChild(inner, target);
            // The first step after a start ignores its time, so the overrun needs a second.
            inner.step(0);
            inner.step(overrun > round ? overrun % round : overrun);
        }
    }

    @Override
    protected void onUpdate(Node target, float t) {}

    @Override
    public boolean isDone() {
        return false;
    }

    @Override
    public RepeatForever clone() {
        return new RepeatForever(Copies.cloneOf(inner));
    }

    @Override
    public RepeatForever reverse() {
        return new RepeatForever(Copies.reverseOf(inner));
    }

    @Override
    public RepeatForever forEngine(EngineProfile other) {
        return new RepeatForever(inner.forEngine(other));
    }
}
