package dev.kinora.editor.assets.image;

import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.metadata.IIOMetadataNode;

/** Decodes a picture to the values that its file stores, which are what the engine shows. */
final class StoredColors {
    private static final String PNG_METADATA = "javax_imageio_png_1.0";
    private static final int OPAQUE = 0xff;

    private StoredColors() {}

    static Pixels read(ImageReader reader) throws IOException {
        if (reader.getFormatName().equals("png") && isRgbaBytes(reader.getRawImageType(0))) {
            return readRgba(reader);
        }
        BufferedImage image = reader.read(0);
        // Some TIFFs store premultiplied colours.
        image.coerceData(false);
        int width = image.getWidth();
        int height = image.getHeight();
        int[] argb;
        if (image.getColorModel() instanceof IndexColorModel palette && palette.getPixelSize() <= Byte.SIZE) {
            argb = fromPalette(image, palette);
        } else if (image.getColorModel() instanceof ComponentColorModel) {
            argb = fromSamples(image);
            clearTransparentGrey(reader, argb);
        } else {
            argb = image.getRGB(0, 0, width, height, null, 0, width);
        }
        return new Pixels(width, height, argb);
    }

    private static boolean isRgbaBytes(ImageTypeSpecifier type) {
        return type.getColorModel() instanceof ComponentColorModel
                && type.getNumBands() == Integer.BYTES
                && type.getBitsPerBand(0) == Byte.SIZE;
    }

    /** Most sheets are RGBA. Kept in the file's order, their bytes are copied by rows and not one by one. */
    private static Pixels readRgba(ImageReader reader) throws IOException {
        ImageReadParam asStored = reader.getDefaultReadParam();
        asStored.setDestinationType(reader.getRawImageType(0));
        BufferedImage image = reader.read(0, asStored);
        int[] argb = new int[image.getWidth() * image.getHeight()];
        ByteBuffer.wrap(((DataBufferByte) image.getRaster().getDataBuffer()).getData())
                .asIntBuffer()
                .get(argb);
        for (int i = 0; i < argb.length; i++) {
            argb[i] = Integer.rotateRight(argb[i], Byte.SIZE);
        }
        return new Pixels(image.getWidth(), image.getHeight(), argb);
    }

    /** Compressed art has a palette, which {@code getRGB} would ask through several calls for each pixel. */
    private static int[] fromPalette(BufferedImage image, IndexColorModel palette) {
        int[] colors = new int[1 << Byte.SIZE];
        Arrays.setAll(colors, palette::getRGB);
        int width = image.getWidth();
        int[] argb = new int[width * image.getHeight()];
        byte[] row = new byte[width];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRaster().getDataElements(0, y, width, 1, row);
            for (int x = 0; x < width; x++) {
                argb[y * width + x] = colors[Byte.toUnsignedInt(row[x])];
            }
        }
        return argb;
    }

    /** Java would brighten grey, taking it for linear light, and would round 16 bits where the engine drops 8. */
    private static int[] fromSamples(BufferedImage image) {
        int width = image.getWidth();
        int bands = image.getRaster().getNumBands();
        int nextColour = image.getColorModel().getNumColorComponents() < 3 ? 0 : 1;
        int dropped = Math.max(0, image.getColorModel().getComponentSize(0) - Byte.SIZE);
        boolean hasAlpha = image.getColorModel().hasAlpha();
        int[] argb = new int[width * image.getHeight()];
        int[] row = new int[width * bands];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRaster().getPixels(0, y, width, 1, row);
            for (int x = 0; x < width; x++) {
                int at = x * bands;
                int alpha = hasAlpha ? row[at + bands - 1] >> dropped : OPAQUE;
                argb[y * width + x] = alpha << 24
                        | (row[at] >> dropped) << 16
                        | (row[at + nextColour] >> dropped) << 8
                        | row[at + 2 * nextColour] >> dropped;
            }
        }
        return argb;
    }

    /** Below 8 bits, Java widens a PNG's greys before it compares them with the transparent one, and so misses it. */
    private static void clearTransparentGrey(ImageReader reader, int[] argb) throws IOException {
        if (!reader.getFormatName().equals("png")) {
            return;
        }
        IIOMetadataNode chunks = (IIOMetadataNode) reader.getImageMetadata(0).getAsTree(PNG_METADATA);
        if (chunks.getElementsByTagName("IHDR").item(0) instanceof IIOMetadataNode header
                && chunks.getElementsByTagName("tRNS_Grayscale").item(0) instanceof IIOMetadataNode transparent) {
            int white = (1 << Integer.parseInt(header.getAttribute("bitDepth"))) - 1;
            if (white <= OPAQUE) {
                int clear = (Integer.parseInt(transparent.getAttribute("gray")) & white) * (OPAQUE / white) * 0x010101;
                Arrays.setAll(argb, i -> (argb[i] & 0xffffff) == clear ? clear : argb[i] | OPAQUE << 24);
            }
        }
    }
}
