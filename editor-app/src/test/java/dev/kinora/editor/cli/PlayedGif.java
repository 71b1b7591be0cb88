package dev.kinora.editor.cli;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;

/** A GIF as a viewer shows it, patch over patch. */
record PlayedGif(List<Shown> frames, int localPalettes, boolean loops) {
    /** Times are in hundredths of a second. */
    @SuppressWarnings("ArrayRecordComponent")
    record Shown(int[] pixels, int start, int delay, Rectangle patch) {}

    static PlayedGif of(Path file) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(in);
            BufferedImage screen =
                    new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_ARGB);
            List<Shown> frames = new ArrayList<>();
            int palettes = 0;
            int time = 0;
            boolean loops = false;
            for (int index = 0; index < reader.getNumImages(true); index++) {
                IIOMetadataNode root =
                        (IIOMetadataNode) reader.getImageMetadata(index).getAsTree("javax_imageio_gif_image_1.0");
                palettes += root.getElementsByTagName("LocalColorTable").getLength();
                loops |= root.getElementsByTagName("ApplicationExtension").getLength() > 0;
                Rectangle patch = new Rectangle(
                        Integer.parseInt(attribute(root, "ImageDescriptor", "imageLeftPosition")),
                        Integer.parseInt(attribute(root, "ImageDescriptor", "imageTopPosition")),
                        reader.getWidth(index),
                        reader.getHeight(index));
                int delay = Integer.parseInt(attribute(root, "GraphicControlExtension", "delayTime"));
                Graphics2D graphics = screen.createGraphics();
                graphics.drawImage(reader.read(index), patch.x, patch.y, null);
                frames.add(new Shown(Pictures.pixels(screen), time, delay, patch));
                time += delay;
                if (attribute(root, "GraphicControlExtension", "disposalMethod").equals("restoreToBackgroundColor")) {
                    graphics.setComposite(AlphaComposite.Clear);
                    graphics.fill(patch);
                }
            }
            return new PlayedGif(frames, palettes, loops);
        }
    }

    private static String attribute(IIOMetadataNode root, String element, String name) {
        return ((IIOMetadataNode) root.getElementsByTagName(element).item(0)).getAttribute(name);
    }

    int length() {
        return frames.stream().mapToInt(Shown::delay).sum();
    }

    int[] at(long hundredths) {
        return frames.stream()
                .filter(frame -> frame.start() + frame.delay() > hundredths)
                .findFirst()
                .orElseThrow()
                .pixels();
    }
}
