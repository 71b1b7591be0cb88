package dev.kinora.engine;

import dev.kinora.internal.math.ColorMath;

/**
 * A node that shows a share of a picture, anchored at its centre. The progress actions need one.
 *
 * <p>As in cocos2d-x, its opacity and colour belong to the picture alone: they inherit nothing, and a cascade passes
 * through to its children as if they were 255 and white. In Axmol that holds for the colour only: see {@link #setEngine}.
 */
public class ProgressTimer extends Node {
    private final SpriteFrame frame;
    private float percentage;
    private EngineProfile engine = EngineProfile.DEFAULT;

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

    /** Returns the engine whose rules the opacity follows. */
    public final EngineProfile getEngine() {
        return engine;
    }

    /**
     * Sets the engine whose rules the opacity follows. In Axmol it cascades, {@link #getOpacity} gives the cascaded
     * value, and that is applied to the picture a second time if this node cascades, and once more in drawing.
     */
    public final void setEngine(EngineProfile engine) {
        this.engine = engine;
        Cascade.opacity(this);
    }

    /** Returns the opacity to draw with. Only in Axmol does it differ from {@link #getDisplayedOpacity}. */
    public final int getDrawnOpacity() {
        return cascadesOpacity() ? ColorMath.multiplyChannel(pictureOpacity(), cascadedOpacity) : opacity;
    }

    final boolean cascadesOpacity() {
        return engine.cascadesProgressOpacity();
    }

    @Override
    final int reportedOpacity() {
        return cascadesOpacity() ? cascadedOpacity : opacity;
    }

    @Override
    final int pictureOpacity() {
        if (!cascadesOpacity()) {
            return opacity;
        }
        return isCascadeOpacityEnabled()
                ? ColorMath.multiplyChannel(cascadedOpacity, cascadedOpacity)
                : cascadedOpacity;
    }

    @Override
    final boolean keepsOpacityToItself() {
        return !cascadesOpacity();
    }

    @Override
    final boolean keepsColorToItself() {
        return true;
    }
}
