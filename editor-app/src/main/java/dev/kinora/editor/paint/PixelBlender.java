package dev.kinora.editor.paint;

import dev.kinora.draw.Blend;
import dev.kinora.draw.BlendFactor;
import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.engine.Rgb;
import java.util.stream.Stream;

/** Tints and blends the pixels of one item as a graphics card does, rounding to bytes where it would. */
final class PixelBlender {
    static final int OPAQUE = 255;

    final Texture texture;

    /** Whether the blend is normal or additive. Only those can draw on a part of a pixel. */
    final boolean simple;

    /** Whether both factors are the same for every channel, and a clear black texel changes nothing. */
    final boolean plain;

    /** Whether it is {@link #plain} and only ever brightens. */
    final boolean adds;

    /** See {@link #needsWindowAlpha}. */
    final boolean readsWindow;

    private final BlendFactor source;
    private final BlendFactor destination;
    private final boolean untinted;

    // What each channel of the picture is multiplied by, of 65,535.
    private final int red;
    private final int green;
    private final int blue;
    private final int alpha;

    PixelBlender(DrawItem<Picture> item) {
        Picture picture = item.picture();
        Blend blend = item.blend();
        texture = picture == null ? Texture.WHITE : Texture.of(picture.pixels(), blend.premultiplied());
        simple = blend.equals(Blend.NORMAL) || blend.equals(Blend.ADD);
        readsWindow = needsWindowAlpha(blend);
        source = readsWindow ? blend.source() : onOpaque(blend.source());
        destination = readsWindow ? blend.destination() : onOpaque(blend.destination());
        plain = (source == BlendFactor.ONE || source == BlendFactor.SRC_ALPHA)
                && (destination == BlendFactor.ONE || destination == BlendFactor.ONE_MINUS_SRC_ALPHA);
        adds = plain && destination == BlendFactor.ONE;
        untinted = item.color().equals(Rgb.WHITE) && item.alpha() == 1;
        double share = 257 * (blend.premultiplied() ? item.alpha() : 1);
        red = (int) Math.round(item.color().red() * share);
        green = (int) Math.round(item.color().green() * share);
        blue = (int) Math.round(item.color().blue() * share);
        alpha = (int) Math.round(item.alpha() * 0xffff);
    }

    /** Whether a blend lowers the alpha of a game's window and reads it too, so that overlapping items see each other's. */
    private static boolean needsWindowAlpha(Blend blend) {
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
     * Blends the item's filtered fragments with what lies beneath them, which is premultiplied.
     *
     * @param alphaLost how far the alpha of a game's window has fallen at each pixel of the tile
     */
    void blend(Fragments fragments, byte[] alphaLost) {
        if (!untinted) {
            PixelArrays.tint(fragments.colors, alpha, red, green, blue, fragments.count);
        }
        fragments.cover();
        if (plain) {
            blendPlainly(fragments);
            return;
        }
        int[] places = fragments.places();
        for (int i = 0; i < fragments.count; i++) {
            fragments.beneath[i] = mixed(fragments.colors[i], fragments.beneath[i], alphaLost, places[i]);
        }
    }

    private void blendPlainly(Fragments fragments) {
        int[] drawn = fragments.colors;
        int[] beneath = fragments.beneath;
        int count = fragments.count;
        if (!adds) {
            PixelArrays.alphas(fragments.factors, drawn, OPAQUE, count);
            PixelArrays.scale(beneath, fragments.factors, count);
        }
        if (source == BlendFactor.SRC_ALPHA) {
            PixelArrays.alphas(fragments.factors, drawn, 0, count);
            PixelArrays.setAlpha(drawn, adds ? 0 : OPAQUE, count);
            PixelArrays.scale(drawn, fragments.factors, count);
        } else if (adds && !simple) {
            PixelArrays.setAlpha(drawn, 0, count);
        }
        PixelArrays.add(beneath, drawn, count);
        for (int i = 0; !simple && i < count; i++) {
            if (beneath[i] >>> 24 != OPAQUE) {
                beneath[i] = opaqueEnough(beneath[i]);
            }
        }
    }

    /**
     * A result is never clearer than what lay there. Added light hides nothing, so it is only as opaque as its colour
     * needs: a glow on black then leaves no dark square in a clear picture.
     */
    private static int opaqueEnough(int argb) {
        int opacity = Math.max(Math.max(argb >>> 24, argb >> 16 & 0xff), Math.max(argb >> 8 & 0xff, argb & 0xff));
        return opacity << 24 | (argb & 0xffffff);
    }

    private int mixed(int drawn, int beneath, byte[] alphaLost, int place) {
        float drawnAlpha = (drawn >>> 24) / 255f;
        float window = 1;
        if (readsWindow) {
            window -= Byte.toUnsignedInt(alphaLost[place]) / 255f;
            alphaLost[place] = (byte) Math.round(255 * (1 - windowAlpha(source, destination, drawnAlpha, window)));
        }
        int opacity = beneath >>> 24;
        int result =
                (opacity + (destination == BlendFactor.ONE ? 0 : Math.round(drawnAlpha * (OPAQUE - opacity)))) << 24;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            int over = drawn >> shift & 0xff;
            int under = beneath >> shift & 0xff;
            int sum = (int) (over * source.weight(over / 255f, drawnAlpha, under / 255f, window) + 0.5f)
                    + (int) (under * destination.weight(over / 255f, drawnAlpha, under / 255f, window) + 0.5f);
            result |= Math.min(sum, OPAQUE) << shift;
        }
        return opaqueEnough(result);
    }
}
