package dev.kinora.internal.spec;

/** A change of colour. The engine keeps each channel in 16 signed bits. */
public record RgbDelta(int red, int green, int blue) {
    public RgbDelta negated() {
        return new RgbDelta(-red, -green, -blue);
    }
}
