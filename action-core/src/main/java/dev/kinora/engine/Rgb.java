package dev.kinora.engine;

/**
 * A colour without opacity, like the engine's {@code Color3B}.
 *
 * @param red 0 to 255
 * @param green 0 to 255
 * @param blue 0 to 255
 */
public record Rgb(int red, int green, int blue) {
    /** The colour that leaves a picture as it is. */
    public static final Rgb WHITE = new Rgb(255, 255, 255);

    /** No colour at all. */
    public static final Rgb BLACK = new Rgb(0, 0, 0);

    /** Refuses a channel outside 0 to 255. */
    public Rgb {
        if (((red | green | blue) & ~0xff) != 0) {
            throw new IllegalArgumentException(
                    "colour channels run from 0 to 255, not " + red + ", " + green + ", " + blue);
        }
    }

    /** Returns the colour written as {@code 0xRRGGBB}. Higher bits are ignored. */
    public static Rgb of(int packed) {
        return new Rgb((packed >> 16) & 0xff, (packed >> 8) & 0xff, packed & 0xff);
    }

    /** Returns this colour as {@code 0xRRGGBB}. */
    public int packed() {
        return (red << 16) | (green << 8) | blue;
    }
}
