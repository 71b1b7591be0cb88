package dev.kinora.samples.gdx;

import dev.kinora.draw.LabelStyle;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.samples.gdx.GdxPicture.Region;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.LineMetrics;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A label drawn by Java2D, which knows the system's fonts. Off the desktop, use FreeType or a {@code BitmapFont}. */
record LabelImage(BufferedImage image, Region region) {
    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

    /** {@code density} is the image's pixels to a unit of the label. */
    static LabelImage of(LabelStyle style, Font anySize, int density) {
        Font font = anySize.deriveFont(
                Map.of(TextAttribute.SIZE, style.fontSize(), TextAttribute.KERNING, TextAttribute.KERNING_ON));
        LineMetrics metrics = font.getLineMetrics("", UNHINTED);
        List<TextLayout> lines = linesOf(style, font);
        double widest =
                lines.stream().mapToDouble(TextLayout::getVisibleAdvance).reduce(1, Math::max);
        double textHeight = Math.ceil(lines.size() * metrics.getHeight());
        Vec2 box = new Vec2(
                style.box().x() > 0 ? style.box().x() : (float) Math.ceil(widest),
                style.box().y() > 0 ? style.box().y() : (float) textHeight);
        Path2D glyphs = new Path2D.Float();
        double top = Math.rint((box.y() - textHeight) * style.align().y());
        for (TextLayout line : lines) {
            double left = Math.rint(
                    (box.x() - line.getVisibleAdvance()) * style.align().x());
            double baseline = Math.rint(top + metrics.getAscent());
            glyphs.append(line.getOutline(AffineTransform.getTranslateInstance(left, baseline)), false);
            top += metrics.getHeight();
        }
        Rectangle ink = glyphs.getBounds();
        int spare = (int) Math.ceil(style.outline()) + 1;
        ink.grow(spare, spare);
        BufferedImage image = paint(glyphs, style, ink, density);
        Matrix toSheet = Matrix.scaling(image.getWidth(), image.getHeight());
        return new LabelImage(
                image, Region.trimmed(toSheet, new Vec2(ink.width, ink.height), new Vec2(ink.x, ink.y), box));
    }

    private static List<TextLayout> linesOf(LabelStyle style, Font font) {
        float room = style.box().x() > 0 ? style.box().x() : Float.MAX_VALUE;
        List<TextLayout> lines = new ArrayList<>();
        for (String paragraph : style.text().split("\\R", -1)) {
            String text = paragraph.isEmpty() ? " " : paragraph;
            LineBreakMeasurer breaks = new LineBreakMeasurer(
                    new AttributedString(text, Map.of(TextAttribute.FONT, font)).getIterator(), UNHINTED);
            while (breaks.getPosition() < text.length()) {
                lines.add(breaks.nextLayout(room));
            }
        }
        return lines;
    }

    private static BufferedImage paint(Path2D glyphs, LabelStyle style, Rectangle ink, int density) {
        BufferedImage image = new BufferedImage(ink.width * density, ink.height * density, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(density, density);
        graphics.translate(-ink.x, -ink.y);
        if (style.outline() > 0) {
            graphics.setColor(new Color(style.outlineColor().packed()));
            graphics.setStroke(new BasicStroke(2 * style.outline(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            graphics.draw(glyphs);
        }
        graphics.setColor(new Color(style.color().packed()));
        graphics.fill(glyphs);
        graphics.dispose();
        return image;
    }
}
