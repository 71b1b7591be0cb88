package dev.kinora.engine;

/**
 * A node that shows a share of a picture, anchored at its centre. The progress actions need one.
 *
 * <p>As in the engine, its opacity and colour belong to the picture alone: they inherit nothing, and a cascade passes
 * through to its children as if they were 255 and white.
 */
public class ProgressTimer extends Node {
    private final SpriteFrame frame;
    private float percentage;

    /** Creates a node of the frame's size, at 0 percent. */
    public ProgressTimer(SpriteFrame frame) {
        super(frame);
        this.frame = frame;
    }

    /** Returns the picture. */
    public final SpriteFrame getSpriteFrame() {
        return frame;
    }

    /** Returns the share shown, from 0 to 100. */
    public final float getPercentage() {
        return percentage;
    }

    /** Sets the share shown, clamped to 0 to 100. */
    public void setPercentage(float percentage) {
        this.percentage = percentage < 0 ? 0 : percentage < 100 ? percentage : 100;
    }

    @Override
    final boolean keepsTintToItself() {
        return true;
    }
}
