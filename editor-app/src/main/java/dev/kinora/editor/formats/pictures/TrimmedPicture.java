package dev.kinora.editor.formats.pictures;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * A picture with its clear margins trimmed off.
 *
 * @param corner where the pixels lay in the whole picture, from its top left
 * @param digest equal for equal pixels, wherever they lay
 */
record TrimmedPicture(BufferedImage pixels, Point corner, String digest) {

    /** A picture with nothing in it keeps one clear pixel, since a frame must have a size. */
    static TrimmedPicture of(BufferedImage whole) {
        int[] all = Rasters.pixelsOf(whole);
        Rectangle painted = Rasters.boundsOf(whole.getWidth(), whole.getHeight(), at -> all[at] >>> 24 != 0);
        Rectangle area = painted.isEmpty() ? new Rectangle(1, 1) : painted;
        BufferedImage kept = new BufferedImage(area.width, area.height, whole.getType());
        whole.getRaster().getDataElements(area.x, area.y, area.width, area.height, Rasters.pixelsOf(kept));
        return new TrimmedPicture(kept, area.getLocation(), area.width + " " + digestOf(Rasters.pixelsOf(kept)));
    }

    private static String digestOf(int[] pixels) {
        ByteBuffer bytes = ByteBuffer.allocate(pixels.length * Integer.BYTES);
        bytes.asIntBuffer().put(pixels);
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.array()));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
