package dev.kinora.editor.assets.image;

import dev.kinora.engine.Rgb;

/** Recolours single pixels, keeping their alpha. */
public final class Tints {
    private Tints() {}

    public static int multiply(int argb, Rgb color) {
        return withChannels(
                argb,
                times(argb >> 16 & 0xff, color.red()),
                times(argb >> 8 & 0xff, color.green()),
                times(argb & 0xff, color.blue()));
    }

    /** Maps black to half the colour and white to all of it. Multiplying would turn blue art black under red. */
    public static int shade(int argb, Rgb color) {
        int light = 128 + ((argb >> 16 & 0xff) + 2 * (argb >> 8 & 0xff) + (argb & 0xff)) / 8;
        return withChannels(argb, times(light, color.red()), times(light, color.green()), times(light, color.blue()));
    }

    /** Multiplies the colour by the pixel's alpha and by an opacity from 0 to 255. */
    public static int dim(int argb, int opacity) {
        return (argb & 0xff000000) | (overBlack(argb, opacity) & 0xffffff);
    }

    static int overBlack(int argb, int opacity) {
        int alpha = times(argb >>> 24, opacity);
        return withChannels(
                0xff000000, times(argb >> 16 & 0xff, alpha), times(argb >> 8 & 0xff, alpha), times(argb & 0xff, alpha));
    }

    public static int unpremultiply(int argb) {
        int alpha = argb >>> 24;
        return alpha == 0
                ? 0
                : withChannels(
                        argb, over(argb >> 16 & 0xff, alpha), over(argb >> 8 & 0xff, alpha), over(argb & 0xff, alpha));
    }

    private static int over(int channel, int alpha) {
        return Math.min(255, (channel * 255 + alpha / 2) / alpha);
    }

    private static int times(int a, int b) {
        return (a * b + 127) / 255;
    }

    private static int withChannels(int argb, int red, int green, int blue) {
        return (argb & 0xff000000) | red << 16 | green << 8 | blue;
    }
}
