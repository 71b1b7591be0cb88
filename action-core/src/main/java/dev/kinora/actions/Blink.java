package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.Node;

/** Hides and shows a node in turn, hidden first. At its end the node is as visible as it was at the start. */
public final class Blink extends ActionInterval {
    private final int times;
    private boolean wasVisible;

    /** Blinks {@code times} times over {@code duration} seconds. */
    public Blink(float duration, int times) {
        super(duration);
        this.times = ArgumentChecks.count("Blink's times", times);
    }

    @Override
    protected void onStart(Node target) {
        wasVisible = target.isVisible();
    }

    @Override
    protected void onUpdate(Node target, float t) {
        float period = 1f / times;
        target.setVisible(t % period > period / 2);
    }

    @Override
    protected void onStop(Node target) {
        target.setVisible(wasVisible);
    }

    @Override
    public Blink clone() {
        return alike(new Blink(getDuration(), times));
    }

    @Override
    public Blink reverse() {
        return clone();
    }
}
