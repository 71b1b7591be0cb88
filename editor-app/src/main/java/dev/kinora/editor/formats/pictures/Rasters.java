package dev.kinora.editor.formats.pictures;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntPredicate;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** What the picture formats all do with pixels. */
public final class Rasters {
    private Rasters() {}

    /** The backing array of a picture that keeps one in each int, row by row. */
    static int[] pixelsOf(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    /** The smallest rectangle that holds the pixels that pass a test of their index; an empty one if none does. */
    static Rectangle boundsOf(int width, int height, IntPredicate counts) {
        int left = width;
        int right = -1;
        int top = -1;
        int bottom = -1;
        for (int y = 0; y < height; y++) {
            int from = 0;
            while (from < width && !counts.test(y * width + from)) {
                from++;
            }
            if (from < width) {
                int to = width - 1;
                while (to > right && !counts.test(y * width + to)) {
                    to--;
                }
                left = Math.min(left, from);
                right = to;
                top = top < 0 ? y : top;
                bottom = y;
            }
        }
        return top < 0 ? new Rectangle() : new Rectangle(left, top, right - left + 1, bottom - top + 1);
    }

    /** A picture as a PNG file. */
    public static byte[] png(BufferedImage image, boolean withAlpha) {
        return png(asBytes(image, withAlpha));
    }

    /** The encoder copies rows of bytes as they are, and takes any other layout apart a pixel at a time. */
    static BufferedImage asBytes(BufferedImage image, boolean withAlpha) {
        BufferedImage bytes = new BufferedImage(
                image.getWidth(),
                image.getHeight(),
                withAlpha ? BufferedImage.TYPE_4BYTE_ABGR : BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D graphics = bytes.createGraphics();
        graphics.setComposite(AlphaComposite.Src);
        graphics.drawImage(image, 0, 0, null);
        graphics.dispose();
        return bytes;
    }

    /** A picture as a PNG file of the same layout. */
    public static byte[] png(BufferedImage image) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(file)) {
            ImageIO.write(image, "png", stream);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
