package dev.kinora.editor.formats;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes painted frames as PNG. */
public final class Png {
    private Png() {}

    /** Writes a picture that has nothing transparent, so without an alpha channel. */
    public static void writeOpaque(BufferedImage image, OutputStream out) throws IOException {
        // The encoder copies rows of bytes as they are, and takes any other layout apart a pixel at a time.
        BufferedImage bytes = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D graphics = bytes.createGraphics();
        graphics.drawImage(image, 0, 0, null);
        graphics.dispose();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(bytes, "png", stream);
        }
    }
}
