package dev.kinora.actions;

import dev.kinora.easing.Curve;
import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;

/** Plays an action with its time bent by a curve. It stands for all of the engine's {@code Ease...} classes. */
public final class Ease extends Wrapper {
    private final Curve curve;

    /** Eases {@code action} by {@code curve}. */
    public Ease(Curve curve, ActionInterval action) {
        this(action, curve);
    }

    /** The reverse of an interval need not be one: that of a ReverseTime around an instant is the instant. */
    private Ease(FiniteTimeAction action, Curve curve) {
        super(action);
        this.curve = curve;
    }

    @Override
    protected void onUpdate(Node target, float t) {
        inner.update(curve.apply(t));
    }

    @Override
    public Ease clone() {
        return new Ease(Copies.cloneOf(inner), curve);
    }

    @Override
    public Ease reverse() {
        return new Ease(Copies.reverseOf(inner), curve.reverse());
    }

    @Override
    public Ease forEngine(EngineProfile other) {
        return new Ease(inner.forEngine(other), curve);
    }
}
