package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.Node;

/** Changes the colour, channel by channel. */
abstract class Tint extends ActionInterval {
    short deltaRed;
    short deltaGreen;
    short deltaBlue;

    private int start;

    Tint(float duration) {
        super(duration);
    }

    @Override
    protected void onStart(Node target) {
        start = target.getPackedColor();
    }

    @Override
    protected final void onUpdate(Node target, float t) {
        target.setPackedColor((ColorChannel.between(startRed(), deltaRed, t) << 16)
                | (ColorChannel.between(startGreen(), deltaGreen, t) << 8)
                | ColorChannel.between(startBlue(), deltaBlue, t));
    }

    final int startRed() {
        return start >> 16;
    }

    final int startGreen() {
        return (start >> 8) & 0xff;
    }

    final int startBlue() {
        return start & 0xff;
    }
}
