package dev.kinora.actions;

import dev.kinora.engine.Node;
import dev.kinora.engine.Rgb;

/** Takes a node's colour to a value. It has no reverse. */
public final class TintTo extends Tint {
    private final Rgb color;

    /** Tints to {@code color} over {@code duration} seconds. */
    public TintTo(float duration, Rgb color) {
        super(duration);
        this.color = color;
    }

    @Override
    protected void onStart(Node target) {
        super.onStart(target);
        deltaRed = (short) (color.red() - startRed());
        deltaGreen = (short) (color.green() - startGreen());
        deltaBlue = (short) (color.blue() - startBlue());
    }

    @Override
    public TintTo clone() {
        return alike(new TintTo(getDuration(), color));
    }
}
