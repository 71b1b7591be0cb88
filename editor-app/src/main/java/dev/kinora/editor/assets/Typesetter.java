package dev.kinora.editor.assets;

import dev.kinora.editor.files.FileFaults;
import dev.kinora.engine.Vec2;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.LineMetrics;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Measures labels and draws them in white. It fills glyph outlines, so text has the same shape at every density. */
final class Typesetter {
    /** The most pixels, and the longest side, of one label. A larger one is drawn less densely. */
    private static final double MAX_PIXELS = 4 << 20;

    private static final double MAX_SIDE = 4096;
    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

    private final PictureFiles files;
    private final Map<String, Font> fonts = new ConcurrentHashMap<>();

    Typesetter(PictureFiles files) {
        this.files = files;
    }

    Vec2 measure(Lettering lettering) {
        Font font = fontOf(lettering);
        List<String> lines = linesOf(lettering);
        double width = lines.stream()
                .mapToDouble(line -> font.getStringBounds(line, UNHINTED).getWidth())
                .max()
                .orElse(0);
        return new Vec2((float) Math.ceil(width), (float)
                Math.ceil(lines.size() * font.getLineMetrics("", UNHINTED).getHeight()));
    }

    Picture draw(Lettering lettering, float wantedDensity) {
        Path2D glyphs = outline(lettering);
        Rectangle2D ink = glyphs.getBounds2D();
        float density = (float) Math.min(
                wantedDensity,
                Math.min(
                        MAX_SIDE / Math.max(ink.getWidth(), ink.getHeight()),
                        Math.sqrt(MAX_PIXELS / (ink.getWidth() * ink.getHeight()))));
        // A clear pixel all round keeps the edges soft when the label turns.
        int left = (int) Math.floor(ink.getMinX() * density) - 1;
        int top = (int) Math.floor(ink.getMinY() * density) - 1;
        int width = (int) Math.ceil(ink.getMaxX() * density) + 1 - left;
        int height = (int) Math.ceil(ink.getMaxY() * density) + 1 - top;
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(-left, -top);
        graphics.scale(density, density);
        graphics.setColor(Color.WHITE);
        graphics.fill(glyphs);
        graphics.dispose();
        Pixels pixels = new Pixels(width, height, image.getRGB(0, 0, width, height, null, 0, width));
        return new Picture(pixels, measure(lettering), new Vec2(left / density, top / density), density);
    }

    private Path2D outline(Lettering lettering) {
        Font font = fontOf(lettering);
        LineMetrics metrics = font.getLineMetrics("", UNHINTED);
        Path2D glyphs = new Path2D.Float();
        float baseline = metrics.getAscent();
        for (String line : linesOf(lettering)) {
            if (!line.isEmpty()) {
                glyphs.append(
                        new TextLayout(line, font, UNHINTED)
                                .getOutline(AffineTransform.getTranslateInstance(0, Math.round(baseline))),
                        false);
            }
            baseline += metrics.getHeight();
        }
        return glyphs;
    }

    private static List<String> linesOf(Lettering lettering) {
        return List.of(lettering.text().split("\\R", -1));
    }

    private Font fontOf(Lettering lettering) {
        return fonts.computeIfAbsent(lettering.font(), this::load).deriveFont(lettering.fontSize());
    }

    /** As in the engine, a font that is not there gives way to the system's own. */
    private Font load(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (!lower.endsWith(".ttf") && !lower.endsWith(".otf")) {
            return new Font(name.isEmpty() ? Font.SANS_SERIF : name, Font.PLAIN, 1);
        }
        try (InputStream in = FileFaults.open(files.resolve(name))) {
            return Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException | InvalidPathException e) {
            return load("");
        }
    }
}
