package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;
import java.util.function.Consumer;

/** Calls back with the node that the action was started on. */
public final class CallFuncN extends ActionInstant {
    private final Consumer<Node> callback;

    /** Runs {@code callback}, which clones share. */
    public CallFuncN(Consumer<Node> callback) {
        this.callback = callback;
    }

    @Override
    protected void execute(Node target) {
        callback.accept(target);
    }

    @Override
    public CallFuncN clone() {
        return new CallFuncN(callback);
    }

    @Override
    public CallFuncN reverse() {
        return clone();
    }
}
