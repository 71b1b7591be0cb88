package dev.kinora.bench.editor;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A folder in the build's own, with the sprite's picture in it. */
final class Scratch {
    static final int SPRITE_SIDE = 32;

    private Scratch() {}

    static Path folder() {
        try {
            Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target", "bench")), "");
            ImageIO.write(disc(), "png", folder.resolve(Documents.SPRITE).toFile());
            return folder.toAbsolutePath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** It touches the picture's edges, as a trimmed sprite does. */
    private static BufferedImage disc() {
        BufferedImage image = new BufferedImage(SPRITE_SIDE, SPRITE_SIDE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setPaint(new GradientPaint(0, 0, Color.YELLOW, SPRITE_SIDE, SPRITE_SIDE, Color.RED));
        graphics.fillOval(0, 0, SPRITE_SIDE, SPRITE_SIDE);
        return image;
    }
}
