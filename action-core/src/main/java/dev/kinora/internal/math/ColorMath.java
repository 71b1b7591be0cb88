package dev.kinora.internal.math;

/** How opacity and colour cascade: channels of 0 to 255 multiply, and round down as the engine's do. */
public final class ColorMath {
    private ColorMath() {}

    public static int multiplyChannel(int own, int inherited) {
        return own * inherited / 0xff;
    }

    /** Multiplies two values of the form {@code 0xAARRGGBB}, channel by channel. */
    public static int multiply(int own, int inherited) {
        int product = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            product |= multiplyChannel(own >>> shift & 0xff, inherited >>> shift & 0xff) << shift;
        }
        return product;
    }
}
