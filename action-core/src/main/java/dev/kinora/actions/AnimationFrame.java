package dev.kinora.actions;

import dev.kinora.engine.SpriteFrame;

/** One picture of an {@link Animate}, and how long it shows. */
public final class AnimationFrame {
    private final SpriteFrame spriteFrame;
    private final float delayUnits;

    /** Shows {@code spriteFrame} for {@code delayUnits} times the animation's delay. */
    public AnimationFrame(SpriteFrame spriteFrame, float delayUnits) {
        this.spriteFrame = spriteFrame;
        this.delayUnits = delayUnits;
    }

    /** Returns the picture. */
    public SpriteFrame getSpriteFrame() {
        return spriteFrame;
    }

    /** Returns how long the picture shows, in units of the animation's delay. */
    public float getDelayUnits() {
        return delayUnits;
    }
}
