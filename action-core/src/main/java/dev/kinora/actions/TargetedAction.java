package dev.kinora.actions;

import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;

/** Plays an action on another node. It is still counted, paused and removed with the node that runs it. */
public final class TargetedAction extends Wrapper {
    private final Node forcedTarget;

    /** Plays {@code action} on {@code target}. */
    public TargetedAction(Node target, FiniteTimeAction action) {
        super(action);
        forcedTarget = target;
    }

    @Override
    protected void onStart(Node target) {
        startChild(inner, forcedTarget);
    }

    @Override
    protected void onUpdate(Node target, float t) {
        inner.update(t);
    }

    @Override
    public TargetedAction clone() {
        return new TargetedAction(forcedTarget, Copies.cloneOf(inner));
    }

    @Override
    public TargetedAction reverse() {
        return new TargetedAction(forcedTarget, Copies.reverseOf(inner));
    }

    @Override
    public TargetedAction forEngine(EngineProfile other) {
        return new TargetedAction(forcedTarget, inner.forEngine(other));
    }
}
