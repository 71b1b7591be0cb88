package dev.kinora.engine;

/** An action with a duration, which is what a sequence or spawn can hold. */
public abstract class FiniteTimeAction extends Action {
    /** Creates an action that has not started. */
    protected FiniteTimeAction() {}

    FiniteTimeAction(EngineProfile engine) {
        super(engine);
    }

    @Override
    public FiniteTimeAction forEngine(EngineProfile other) {
        return (FiniteTimeAction) super.forEngine(other);
    }

    /** Returns the length in seconds. */
    public abstract float getDuration();

    @Override
    public abstract FiniteTimeAction clone();

    @Override
    public FiniteTimeAction reverse() {
        throw new NotReversibleException(name());
    }
}
