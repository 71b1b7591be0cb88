package dev.kinora.editor.formats.lottie;

import dev.kinora.editor.formats.pictures.Rasters;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.LinkedHashMap;
import java.util.Map;

/** Encodes a picture without loss. Game art often has a palette, which makes its file several times smaller. */
final class SmallPng {
    private static final int MOST_COLORS = 256;

    private SmallPng() {}

    static byte[] of(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        byte[] indices = new byte[width * height];
        Map<Integer, Integer> palette = new LinkedHashMap<>();
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            if (image.getType() == BufferedImage.TYPE_INT_ARGB) {
                image.getRaster().getDataElements(0, y, width, 1, row);
            } else {
                image.getRGB(0, y, width, 1, row, 0, width);
            }
            for (int x = 0; x < width; x++) {
                int at = y * width + x;
                indices[at] = x > 0 && row[x] == row[x - 1]
                        ? indices[at - 1]
                        : palette.computeIfAbsent(row[x], color -> palette.size())
                                .byteValue();
            }
            if (palette.size() > MOST_COLORS) {
                return Rasters.png(image, image.getColorModel().hasAlpha());
            }
        }
        int[] colors = palette.keySet().stream().mapToInt(Integer::intValue).toArray();
        BufferedImage indexed = new BufferedImage(
                width,
                height,
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(Byte.SIZE, colors.length, colors, 0, true, -1, DataBuffer.TYPE_BYTE));
        indexed.getRaster().setDataElements(0, 0, width, height, indices);
        return Rasters.png(indexed);
    }
}
