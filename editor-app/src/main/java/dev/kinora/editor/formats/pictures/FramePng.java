package dev.kinora.editor.formats.pictures;

import dev.kinora.editor.formats.FileContents;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The PNG file of one frame, which says that Kinora exported it so that the next export may replace it. */
final class FramePng {
    private static final String KEYWORD = "Comment";

    /** Where the width stands in a PNG, and where the type of its second chunk does. */
    private static final int WIDTH_AT = 16;

    private static final int SECOND_CHUNK_AT = 37;

    private FramePng() {}

    static byte[] of(BufferedImage image, boolean withAlpha) {
        BufferedImage bytes = Rasters.asBytes(image, withAlpha);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(file)) {
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(bytes), null);
            IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
            IIOMetadataNode entry = new IIOMetadataNode("tEXtEntry");
            entry.setAttribute("keyword", KEYWORD);
            entry.setAttribute("value", FileContents.SIGNATURE);
            root.appendChild(new IIOMetadataNode("tEXt")).appendChild(entry);
            metadata.mergeTree(root.getNodeName(), root);
            writer.setOutput(stream);
            writer.write(new IIOImage(bytes, null, metadata));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return file.toByteArray();
    }

    /** A paint program that keeps the comment puts chunks of its own first, so a retouched frame does not count. */
    static boolean isSigned(Path file) throws IOException {
        return FileContents.head(file).startsWith("tEXt" + KEYWORD + '\0' + FileContents.SIGNATURE, SECOND_CHUNK_AT);
    }

    /**
     * Whether a file looks like an exported frame of that size without the comment. It has no chunk before the pixels,
     * which are compressed at the level that Java's encoder uses and paint programs do not.
     */
    static boolean isUnsigned(Path file, int width, int height) throws IOException {
        String head = FileContents.head(file);
        if (!head.startsWith("IDATx^", SECOND_CHUNK_AT)) {
            return false;
        }
        ByteBuffer header = ByteBuffer.wrap(head.getBytes(StandardCharsets.ISO_8859_1));
        return header.getInt(WIDTH_AT) == width && header.getInt(WIDTH_AT + Integer.BYTES) == height;
    }
}
