package dev.kinora.editor.formats.pictures;

import dev.kinora.editor.formats.FileContents;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Streams a looping GIF with one colour table through ImageIO. */
final class GifFile implements AutoCloseable {
    /** The data of the extension that makes a GIF loop for ever. */
    private static final byte[] FOR_EVER = {1, 0, 0};

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream stream;
    private final IndexColorModel colors;
    private boolean empty = true;

    GifFile(OutputStream out, int width, int height, Palette palette) throws IOException {
        stream = new MemoryCacheImageOutputStream(out);
        colors = palette.model();
        IIOMetadata header = writer.getDefaultStreamMetadata(null);
        IIOMetadataNode root = new IIOMetadataNode(header.getNativeMetadataFormatName());
        child(root, "Version", "value=89a");
        child(
                root,
                "LogicalScreenDescriptor",
                "logicalScreenWidth=" + width,
                "logicalScreenHeight=" + height,
                "colorResolution=8",
                "pixelAspectRatio=0");
        IIOMetadataNode table = child(
                root,
                "GlobalColorTable",
                "sizeOfGlobalColorTable=" + colors.getMapSize(),
                "backgroundColorIndex=" + Palette.CLEAR,
                "sortFlag=FALSE");
        for (int index = 0; index < colors.getMapSize(); index++) {
            child(
                    table,
                    "ColorTableEntry",
                    "index=" + index,
                    "red=" + colors.getRed(index),
                    "green=" + colors.getGreen(index),
                    "blue=" + colors.getBlue(index));
        }
        header.setFromTree(root.getNodeName(), root);
        writer.setOutput(stream);
        writer.prepareWriteSequence(header);
    }

    boolean isEmpty() {
        return empty;
    }

    /** Adds a patch of palette indices. After its delay it stays, or its whole area is {@code cleared}. */
    void add(byte[] patch, Rectangle area, int delay, boolean cleared) throws IOException {
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, colors);
        image.getRaster().setDataElements(0, 0, area.width, area.height, patch);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        child(
                root,
                "ImageDescriptor",
                "imageLeftPosition=" + area.x,
                "imageTopPosition=" + area.y,
                "imageWidth=" + area.width,
                "imageHeight=" + area.height,
                "interlaceFlag=FALSE");
        child(
                root,
                "GraphicControlExtension",
                "disposalMethod=" + (cleared ? "restoreToBackgroundColor" : "doNotDispose"),
                "userInputFlag=FALSE",
                "transparentColorFlag=TRUE",
                "delayTime=" + delay,
                "transparentColorIndex=" + Palette.CLEAR);
        if (empty) {
            child(
                            child(root, "ApplicationExtensions"),
                            "ApplicationExtension",
                            "applicationID=NETSCAPE",
                            "authenticationCode=2.0")
                    .setUserObject(FOR_EVER);
            child(child(root, "CommentExtensions"), "CommentExtension", "value=" + FileContents.SIGNATURE);
        }
        metadata.setFromTree(root.getNodeName(), root);
        writer.writeToSequence(new IIOImage(image, null, metadata), null);
        stream.flush();
        empty = false;
    }

    void end() throws IOException {
        writer.endWriteSequence();
        stream.close();
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, String... attributes) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        for (String attribute : attributes) {
            String[] parts = attribute.split("=", 2);
            child.setAttribute(parts[0], parts[1]);
        }
        parent.appendChild(child);
        return child;
    }

    @Override
    public void close() {
        writer.dispose();
    }
}
