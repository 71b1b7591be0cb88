package dev.kinora.actions;

import dev.kinora.engine.Action;
import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;
import java.util.function.Supplier;

/** Runs a fresh copy of another action on the node, as a track of its own. It is how a loop follows an intro. */
public final class RunAction extends ActionInstant {
    private final Supplier<? extends Action> factory;
    private final int tag;

    /** Runs a clone of {@code action} with no tag. */
    public RunAction(Action action) {
        this(action, INVALID_TAG);
    }

    /** Runs a clone of {@code action} with {@code tag}. */
    public RunAction(Action action, int tag) {
        this(() -> Copies.following(action, action.clone()), tag);
    }

    /**
     * Runs a new action from {@code factory} each time, with {@code tag}. Unlike a clone, whose spawns are padded
     * afresh, that plays to the last bit as if the action were written out in a callback.
     */
    public RunAction(Supplier<? extends Action> factory, int tag) {
        this.factory = factory;
        this.tag = tag;
    }

    @Override
    protected void execute(Node target) {
        Action copy = factory.get();
        copy.setTag(tag);
        target.runAction(copy);
    }

    @Override
    public RunAction clone() {
        return alike(new RunAction(factory, tag));
    }

    @Override
    public FiniteTimeAction forEngine(EngineProfile other) {
        Supplier<Action> converted = () -> {
            Action made = factory.get();
            return made.getEngine() == other ? made : made.forEngine(other);
        };
        return new RunAction(converted, tag).withOwnEngine(other);
    }

    private FiniteTimeAction withOwnEngine(EngineProfile other) {
        return super.forEngine(other);
    }

    @Override
    public RunAction reverse() {
        return clone();
    }
}
