package dev.kinora.actions;

/** Adds to a node's colour. A channel that passes 0 or 255 wraps round. */
public final class TintBy extends Tint {

    /** Adds to each channel over {@code duration} seconds. The amounts are cut to 16 bits, as the engine's are. */
    public TintBy(float duration, int red, int green, int blue) {
        super(duration);
        deltaRed = (short) red;
        deltaGreen = (short) green;
        deltaBlue = (short) blue;
    }

    @Override
    public TintBy clone() {
        return alike(new TintBy(getDuration(), deltaRed, deltaGreen, deltaBlue));
    }

    @Override
    public TintBy reverse() {
        return alike(new TintBy(getDuration(), -deltaRed, -deltaGreen, -deltaBlue));
    }
}
