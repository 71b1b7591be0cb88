package dev.kinora.editor.formats.lottie;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/** A picture to embed. A {@code solid} one is opaque, and gets its transparency from a matte. */
record EmbeddedImage(Pixels pixels, Rgb tint, boolean solid) {
    /** A solid copy reaches this far past the picture, so that only the matte softens the edge. */
    static final int BORDER = 1;

    /** How far colours spread into the clear parts. A player blends in that much where it shrinks the picture. */
    private static final int SPREAD = 4;

    private static final int OPAQUE = 0xff000000;

    BufferedImage paint(Assets assets) {
        Picture whole = new Picture(pixels, new Vec2(pixels.width(), pixels.height()), Vec2.ZERO, 1);
        Pixels tinted = assets.tinted(whole, tint).pixels();
        return solid ? withoutAlpha(tinted.bordered()) : tinted.asImage();
    }

    /** A clear pixel's colour is arbitrary, and would show as a fringe. It takes a neighbour's, or else a common one. */
    private static BufferedImage withoutAlpha(Pixels pixels) {
        int width = pixels.width();
        int[] colors = pixels.argb();
        for (int round = 0; round < SPREAD; round++) {
            colors = spread(colors, width);
        }
        int fallback = Arrays.stream(colors)
                .filter(color -> (color & OPAQUE) != 0)
                .findFirst()
                .orElse(0);
        BufferedImage image = new BufferedImage(width, pixels.height(), BufferedImage.TYPE_INT_RGB);
        int[] filled = Arrays.stream(colors)
                .map(color -> (color & OPAQUE) == 0 ? fallback : color)
                .toArray();
        image.getRaster().setDataElements(0, 0, width, pixels.height(), filled);
        return image;
    }

    private static int[] spread(int[] colors, int width) {
        int[] spread = colors.clone();
        for (int at = 0; at < colors.length; at++) {
            if ((colors[at] & OPAQUE) == 0) {
                int left = at % width == 0 ? at : at - 1;
                int right = (at + 1) % width == 0 ? at : at + 1;
                int above = at < width ? at : at - width;
                int below = at + width >= colors.length ? at : at + width;
                spread[at] =
                        moreOpaque(moreOpaque(colors[left], colors[right]), moreOpaque(colors[above], colors[below]));
            }
        }
        return spread;
    }

    private static int moreOpaque(int one, int other) {
        return one >>> 24 >= other >>> 24 ? one : other;
    }
}
