package dev.kinora.actions;

/** Takes a node's opacity to a value. It has no reverse. */
public final class FadeTo extends Fade {

    /** Fades to {@code opacity}, from 0 to 255, over {@code duration} seconds. */
    public FadeTo(float duration, int opacity) {
        super(duration, opacity);
    }

    @Override
    public FadeTo clone() {
        return alike(new FadeTo(getDuration(), goal));
    }
}
