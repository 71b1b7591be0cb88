package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;

/** Takes a {@link ProgressTimer} from one percentage to another. On any other node it only takes time. */
public final class ProgressFromTo extends ActionInterval {
    private final float from;
    private final float to;

    /** Goes from {@code from} to {@code to} percent over {@code duration} seconds. */
    public ProgressFromTo(float duration, float from, float to) {
        super(duration);
        this.from = from;
        this.to = to;
    }

    @Override
    protected void onUpdate(Node target, float t) {
        if (target instanceof ProgressTimer timer) {
            timer.setPercentage(from + (to - from) * t);
        }
    }

    @Override
    public ProgressFromTo clone() {
        return alike(new ProgressFromTo(getDuration(), from, to));
    }

    @Override
    public ProgressFromTo reverse() {
        return alike(new ProgressFromTo(getDuration(), to, from));
    }
}
