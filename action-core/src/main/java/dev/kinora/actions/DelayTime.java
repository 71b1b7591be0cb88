package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.Node;

/** Does nothing for a while. */
public final class DelayTime extends ActionInterval {

    /** Waits {@code duration} seconds. */
    public DelayTime(float duration) {
        super(duration);
    }

    @Override
    protected void onUpdate(Node target, float t) {}

    @Override
    public DelayTime clone() {
        return alike(new DelayTime(getDuration()));
    }

    @Override
    public DelayTime reverse() {
        return clone();
    }
}
