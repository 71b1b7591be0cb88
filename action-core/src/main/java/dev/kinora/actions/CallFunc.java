package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;

/** Calls back. */
public final class CallFunc extends ActionInstant {
    private final Runnable callback;

    /** Runs {@code callback}, which clones share. */
    public CallFunc(Runnable callback) {
        this.callback = callback;
    }

    @Override
    protected void execute(Node target) {
        callback.run();
    }

    @Override
    public CallFunc clone() {
        return new CallFunc(callback);
    }

    @Override
    public CallFunc reverse() {
        return clone();
    }
}
