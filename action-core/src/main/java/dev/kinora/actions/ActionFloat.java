package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.Node;

/** Reports a number that runs from one value to another, for whatever a node has no property for. */
public final class ActionFloat extends ActionInterval {
    private final float from;
    private final float to;
    private final Listener listener;

    /** Receives the values. */
    @FunctionalInterface
    public interface Listener {
        /** Runs at each update, with the node that the action was started on. */
        void onValue(Node target, float value);
    }

    /** Reports values from {@code from} to {@code to} over {@code duration} seconds. */
    public ActionFloat(float duration, float from, float to, Listener listener) {
        super(duration);
        this.from = from;
        this.to = to;
        this.listener = listener;
    }

    @Override
    protected void onUpdate(Node target, float t) {
        listener.onValue(target, to - (to - from) * (1 - t));
    }

    @Override
    protected void onUpdateAfterStop(Node target, float t) {
        onUpdate(target, t);
    }

    @Override
    public ActionFloat clone() {
        return alike(new ActionFloat(getDuration(), from, to, listener));
    }

    @Override
    public ActionFloat reverse() {
        return alike(new ActionFloat(getDuration(), to, from, listener));
    }
}
