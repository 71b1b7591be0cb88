package dev.kinora.editor.paint;

import dev.kinora.draw.Blend;
import dev.kinora.draw.BlendFactor;
import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.assets.image.Tints;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tints and blends the pixels of one item as a graphics card does, rounding to bytes where it would. Thousands of
 * particles pass through here for each frame, so a pixel's four channels are worked on at once, as the 16-bit lanes of a
 * {@code long}: blue, red, green and alpha, from the lowest.
 */
final class PixelBlender {
    /** Places in a picture are in fixed point, with this many bits after the point. */
    static final int FRACTION = 32;

    private static final long LOW_BYTES = 0x00ff00ff00ff00ffL;
    private static final long HALVES = 0x0080008000800080L;
    private static final long CARRIES = 0x0100010001000100L;
    private static final int OPAQUE = 255;
    private static final int OPAQUE_WHITE = 0xffffffff;
    private static final Pixels WHITE = new Pixels(1, 1, new int[] {OPAQUE_WHITE});

    final int width;
    final int height;

    private final int[] texels;
    private final boolean premultiplies;
    private final BlendFactor source;
    private final BlendFactor destination;

    /** Whether both factors are the same for every channel, and a clear black texel changes nothing. */
    private final boolean plain;

    /** How far the alpha of a game's window has fallen at each pixel, if this blend both lowers and reads it. */
    private final byte @Nullable [] alphaLost;

    // What each channel of the picture is multiplied by, of 65,535.
    private final int red;
    private final int green;
    private final int blue;
    private final int alpha;

    PixelBlender(DrawItem<Picture> item, byte @Nullable [] alphaLost) {
        this.alphaLost = alphaLost;
        Picture picture = item.picture();
        Pixels pixels = picture == null ? WHITE : picture.pixels();
        texels = pixels.argb();
        width = pixels.width();
        height = pixels.height();
        Blend blend = item.blend();
        premultiplies = blend.premultiplied();
        source = alphaLost == null ? onOpaque(blend.source()) : blend.source();
        destination = alphaLost == null ? onOpaque(blend.destination()) : blend.destination();
        plain = (source == BlendFactor.ONE || source == BlendFactor.SRC_ALPHA)
                && (destination == BlendFactor.ONE || destination == BlendFactor.ONE_MINUS_SRC_ALPHA);
        double share = 257 * (premultiplies ? item.alpha() : 1);
        red = (int) Math.round(item.color().red() * share);
        green = (int) Math.round(item.color().green() * share);
        blue = (int) Math.round(item.color().blue() * share);
        alpha = (int) Math.round(item.alpha() * 0xffff);
    }

    /** Whether a blend lowers the alpha of a game's window and reads it too, so that overlapping items see each other's. */
    static boolean needsWindowAlpha(Blend blend) {
        boolean reads =
                onOpaque(blend.source()) != blend.source() || onOpaque(blend.destination()) != blend.destination();
        return reads
                && Stream.of(0f, 0.5f, 1f)
                        .anyMatch(drawn -> windowAlpha(blend.source(), blend.destination(), drawn, 1) < 1);
    }

    private static float windowAlpha(BlendFactor source, BlendFactor destination, float drawn, float beneath) {
        return Math.min(
                1, drawn * alphaWeight(source, drawn, beneath) + beneath * alphaWeight(destination, drawn, beneath));
    }

    private static float alphaWeight(BlendFactor factor, float drawn, float beneath) {
        return factor == BlendFactor.SRC_ALPHA_SATURATE ? 1 : factor.weight(drawn, drawn, beneath, beneath);
    }

    /** A game's window starts opaque, also where an exported picture is left clear. */
    private static BlendFactor onOpaque(BlendFactor factor) {
        return switch (factor) {
            case DST_ALPHA -> BlendFactor.ONE;
            case ONE_MINUS_DST_ALPHA, SRC_ALPHA_SATURATE -> BlendFactor.ZERO;
            default -> factor;
        };
    }

    /**
     * Draws on a run of premultiplied pixels, sampling bilinearly with the picture's edges clamped.
     *
     * @param x the first pixel's place in the picture, from the centre of its top left texel
     * @param stepX how far that moves for each pixel
     */
    void drawRun(int[] pixels, int from, int to, long x, long y, long stepX, long stepY) {
        boolean adds = plain && destination == BlendFactor.ONE;
        for (int at = from; at < to; at++, x += stepX, y += stepY) {
            // The heart of a dense glow is soon white, and can get no brighter.
            if (adds && pixels[at] == OPAQUE_WHITE) {
                continue;
            }
            int column = (int) (x >> FRACTION);
            int row = (int) (y >> FRACTION);
            int left = within(column, width);
            int right = within(column + 1, width);
            int top = within(row, height) * width;
            int bottom = within(row + 1, height) * width;
            int topLeft = texels[top + left];
            int topRight = texels[top + right];
            int bottomLeft = texels[bottom + left];
            int bottomRight = texels[bottom + right];
            if (plain && (topLeft | topRight | bottomLeft | bottomRight) == 0) {
                continue;
            }
            int across = (int) x >>> (FRACTION - 8);
            long texel = between(
                    between(held(topLeft), held(topRight), across),
                    between(held(bottomLeft), held(bottomRight), across),
                    (int) y >>> (FRACTION - 8));
            pixels[at] = over(tinted(texel), pixels[at], at);
        }
    }

    /** Draws on a run where the item is clear, since some factors change what lies beneath there too. */
    void drawClearRun(int[] pixels, int from, int to) {
        for (int at = from; at < to; at++) {
            pixels[at] = over(0, pixels[at], at);
        }
    }

    /** The engine filters a picture as it holds it, so the clear pixels of a premultiplied one lend no colour. */
    private long held(int argb) {
        return lanes(premultiplies ? Tints.dim(argb, OPAQUE) : argb);
    }

    private long tinted(long texel) {
        return (long) ((((int) texel & 0xff) * blue + 0x8000) >> 16)
                | (long) ((((int) texel >>> 16) * red + 0x8000) >> 16) << 16
                | (long) ((((int) (texel >>> 32) & 0xff) * green + 0x8000) >> 16) << 32
                | (long) (((int) (texel >>> 48) * alpha + 0x8000) >> 16) << 48;
    }

    private int over(long drawn, int beneath, int at) {
        int drawnAlpha = (int) (drawn >>> 48);
        long under = lanes(beneath);
        long sum;
        if (plain) {
            sum = (source == BlendFactor.ONE ? drawn : times(drawn, drawnAlpha))
                    + (destination == BlendFactor.ONE ? under : times(under, OPAQUE - drawnAlpha));
        } else {
            sum = mixed(drawn, under, at);
        }
        long carries = sum & CARRIES;
        sum = (sum | (carries - (carries >>> 8))) & LOW_BYTES;
        int color = (int) (sum | sum >>> 24) & 0xffffff;
        return color | (beneath >>> 24 == OPAQUE ? OPAQUE : opacityOf(color, drawnAlpha, beneath >>> 24)) << 24;
    }

    /**
     * The result is never clearer than what lay there. Added light hides nothing, so it is only as opaque as its colour
     * needs: a glow on black then leaves no dark square in a clear picture.
     */
    private int opacityOf(int color, int drawnAlpha, int alphaBeneath) {
        int covered = destination == BlendFactor.ONE
                ? alphaBeneath
                : alphaBeneath + (int) times(drawnAlpha, OPAQUE - alphaBeneath);
        return Math.max(Math.max(covered, color >> 16), Math.max(color >> 8 & 0xff, color & 0xff));
    }

    private long mixed(long drawn, long under, int at) {
        float window = 1;
        if (alphaLost != null) {
            window -= Byte.toUnsignedInt(alphaLost[at]) / 255f;
            alphaLost[at] =
                    (byte) Math.round(255 * (1 - windowAlpha(source, destination, (drawn >>> 48) / 255f, window)));
        }
        return weighted(drawn, source, drawn, under, window) + weighted(under, destination, drawn, under, window);
    }

    private static long weighted(long color, BlendFactor factor, long drawn, long under, float window) {
        long result = 0;
        for (int lane = 0; lane < 48; lane += 16) {
            float weight = factor.weight(
                    (drawn >>> lane & 0xff) / 255f, (drawn >>> 48) / 255f, (under >>> lane & 0xff) / 255f, window);
            result |= (long) ((color >>> lane & 0xff) * weight + 0.5f) << lane;
        }
        return result;
    }

    private static int within(int index, int count) {
        return Math.max(0, Math.min(index, count - 1));
    }

    private static long lanes(int argb) {
        return (argb & 0x00ff00ffL) | (argb & 0xff00ff00L) << 24;
    }

    /** {@code share} is of 256. */
    private static long between(long one, long other, int share) {
        return ((one << 8) + (other - one) * share + HALVES) >>> 8 & LOW_BYTES;
    }

    /** {@code factor} is of 255. */
    private static long times(long color, int factor) {
        long product = color * factor + HALVES;
        return (product + (product >>> 8 & LOW_BYTES)) >>> 8 & LOW_BYTES;
    }
}
