package dev.kinora.editor.formats.pictures;

import dev.kinora.editor.assets.image.Tints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;

/** A GIF's colours. A colour always gets the same index, wherever and whenever it shows. */
final class Palette {
    /** The index that shows nothing. */
    static final byte CLEAR = 0;

    static final int COLORS = 255;

    private static final int HALF_OPAQUE = 128;

    private final int[] colors;

    /** The index of each colour met so far. Threads race to fill it, but with equal values. */
    private final byte[] known = new byte[1 << 24];

    Palette(int[] colors) {
        this.colors = colors;
    }

    /** Whether a pixel is opaque enough to be painted. */
    static boolean shows(int pixel) {
        return pixel >>> 24 >= HALF_OPAQUE;
    }

    /** The colour of a premultiplied pixel that {@link #shows}. */
    static int rgbOf(int pixel) {
        return (pixel >>> 24 == 0xff ? pixel : Tints.unpremultiply(pixel)) & 0xffffff;
    }

    /** Always 256 entries, of which the first is {@link #CLEAR}. */
    IndexColorModel model() {
        int[] table = new int[COLORS + 1];
        System.arraycopy(colors, 0, table, 1, colors.length);
        return new IndexColorModel(Byte.SIZE, table.length, table, 0, false, CLEAR, DataBuffer.TYPE_BYTE);
    }

    byte[] indicesOf(BufferedImage picture) {
        int[] pixels = Rasters.pixelsOf(picture);
        byte[] indices = new byte[pixels.length];
        for (int at = 0; at < pixels.length; at++) {
            if (shows(pixels[at])) {
                int rgb = rgbOf(pixels[at]);
                byte index = known[rgb];
                if (index == CLEAR) {
                    index = nearest(rgb);
                    known[rgb] = index;
                }
                indices[at] = index;
            }
        }
        return indices;
    }

    private byte nearest(int rgb) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int index = 0; index < colors.length; index++) {
            int red = (colors[index] >> 16) - (rgb >> 16);
            int green = (colors[index] >> 8 & 0xff) - (rgb >> 8 & 0xff);
            int blue = (colors[index] & 0xff) - (rgb & 0xff);
            int distance = red * red + green * green + blue * blue;
            if (distance < least) {
                least = distance;
                best = index;
            }
        }
        return (byte) (best + 1);
    }
}
