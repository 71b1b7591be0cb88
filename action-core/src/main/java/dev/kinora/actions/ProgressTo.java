package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;

/** Takes a {@link ProgressTimer} to a percentage. It has no reverse. On any other node it only takes time. */
public final class ProgressTo extends ActionInterval {
    private final float to;
    private float from;

    /** Goes to {@code to} percent over {@code duration} seconds. */
    public ProgressTo(float duration, float to) {
        super(duration);
        this.to = to;
    }

    @Override
    protected void onStart(Node target) {
        from = target instanceof ProgressTimer timer ? timer.getPercentage() : 0;
    }

    @Override
    protected void onUpdate(Node target, float t) {
        if (target instanceof ProgressTimer timer) {
            timer.setPercentage(from + (to - from) * t);
        }
    }

    @Override
    public ProgressTo clone() {
        return alike(new ProgressTo(getDuration(), to));
    }
}
