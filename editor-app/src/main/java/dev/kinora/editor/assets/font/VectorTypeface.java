package dev.kinora.editor.assets.font;

import dev.kinora.draw.LabelStyle;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.LineMetrics;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.text.AttributedString;
import java.util.List;
import java.util.Map;

/** A system font. It fills glyph outlines, so text has the same shape at every density. */
public final class VectorTypeface implements Typeface {
    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

    private final Font font;
    private final Font fallback;
    private final LineMetrics metrics;

    public VectorTypeface(VectorFont system, float size) {
        Map<TextAttribute, Object> attributes =
                Map.of(TextAttribute.SIZE, size, TextAttribute.KERNING, TextAttribute.KERNING_ON);
        font = system.font().deriveFont(attributes);
        fallback = VectorFont.FALLBACK.deriveFont(attributes);
        metrics = font.getLineMetrics("", UNHINTED);
    }

    @Override
    public double lineHeight() {
        return metrics.getHeight();
    }

    @Override
    public double width(String text) {
        return text.isEmpty() ? 0 : layout(text).getAdvance();
    }

    @Override
    public boolean isSetBySystem() {
        return true;
    }

    @Override
    public Ink ink(List<Line> lines, LabelStyle style) {
        Path2D glyphs = new Path2D.Float();
        for (Line line : lines) {
            if (!line.text().isEmpty()) {
                double baseline = Math.round(line.top() + metrics.getAscent());
                glyphs.append(
                        layout(line.text()).getOutline(AffineTransform.getTranslateInstance(line.x(), baseline)),
                        false);
            }
        }
        return outlined(glyphs, style);
    }

    /** Glyphs on their outline. */
    static Ink outlined(Shape glyphs, LabelStyle style) {
        float outline = style.outline();
        Rectangle2D bounds = glyphs.getBounds2D();
        bounds.add(bounds.getMinX() - outline, bounds.getMinY() - outline);
        bounds.add(bounds.getMaxX() + outline, bounds.getMaxY() + outline);
        return new Ink(bounds, graphics -> {
            if (outline > 0) {
                graphics.setColor(new Color(style.outlineColor().packed()));
                graphics.setStroke(new BasicStroke(2 * outline, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
                graphics.draw(glyphs);
            }
            graphics.setColor(new Color(style.color().packed()));
            graphics.fill(glyphs);
        });
    }

    /** Characters that the font lacks, as most lack Chinese, come from the system's fonts. */
    private TextLayout layout(String text) {
        if (font.canDisplayUpTo(text) < 0) {
            return new TextLayout(text, font, UNHINTED);
        }
        AttributedString mixed = new AttributedString(text);
        int start = 0;
        while (start < text.length()) {
            boolean own = font.canDisplay(text.codePointAt(start));
            int end = start;
            while (end < text.length() && font.canDisplay(text.codePointAt(end)) == own) {
                end = text.offsetByCodePoints(end, 1);
            }
            mixed.addAttribute(TextAttribute.FONT, own ? font : fallback, start, end);
            start = end;
        }
        return new TextLayout(mixed.getIterator(), UNHINTED);
    }
}
