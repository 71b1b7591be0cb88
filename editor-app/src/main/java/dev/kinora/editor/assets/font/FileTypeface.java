package dev.kinora.editor.assets.font;

import dev.kinora.draw.LabelStyle;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.LineMetrics;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;

/**
 * A TrueType or OpenType file, set as the engine sets it: a character at a time, on whole pixels, with no ligatures and no
 * gap between lines. An outline makes each line taller.
 */
public final class FileTypeface implements GlyphTypeface<GlyphVector> {
    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

    /** Below this size, FreeType weakens kerning in proportion. */
    private static final float FULL_KERNING_SIZE = 25;

    /** A float's error must not round a whole number up. */
    private static final double ALLOWANCE = 0.001;

    private final VectorFont file;
    private final Font font;
    private final Font kerned;
    private final float outline;
    private final double ascent;
    private final double descent;
    private final Map<String, GlyphVector> glyphs = new HashMap<>();
    private final Map<String, Long> kernings = new HashMap<>();

    private record Placed(GlyphVector glyph, float x, float baseline) {}

    public FileTypeface(VectorFont file, float size, float outline) {
        this.file = file;
        this.outline = outline;
        font = file.font().deriveFont(size);
        kerned = font.deriveFont(Map.of(TextAttribute.KERNING, TextAttribute.KERNING_ON));
        LineMetrics metrics = font.getLineMetrics("", UNHINTED);
        ascent = Math.ceil(metrics.getAscent() - ALLOWANCE);
        descent = Math.ceil(metrics.getDescent() - ALLOWANCE);
    }

    @Override
    public double lineHeight() {
        return ascent + descent + 2 * outline;
    }

    /** The engine keeps a clear pixel beside each glyph, which must fit too. */
    @Override
    public double rightEdge(GlyphVector glyph) {
        return Math.ceil(glyph.getVisualBounds().getMaxX()) + outline + 1;
    }

    @Override
    public Ink ink(List<Line> lines, LabelStyle style) {
        List<Placed> placed = placed(lines);
        Path2D shapes = new Path2D.Float();
        placed.forEach(each -> shapes.append(each.glyph().getOutline(each.x(), each.baseline()), false));
        return VectorTypeface.outlined(shapes, style);
    }

    /** The engine draws each glyph as a box in the text's colour, whose clear part some blends show. */
    @Override
    public List<Rectangle2D> coloredBoxes(List<Line> lines) {
        List<Rectangle2D> boxes = new ArrayList<>();
        for (Placed each : placed(lines)) {
            Rectangle box = each.glyph().getOutline(each.x(), each.baseline()).getBounds();
            if (!box.isEmpty()) {
                box.grow(Math.round(outline) + 1, Math.round(outline) + 1);
                boxes.add(box);
            }
        }
        return boxes;
    }

    private List<Placed> placed(List<Line> lines) {
        List<Placed> placed = new ArrayList<>();
        for (Line line : lines) {
            float baseline = (float) (line.top() + outline + ascent);
            walk(line.text(), (glyph, pen) -> placed.add(new Placed(glyph, (float) (line.x() + pen), baseline)));
        }
        return placed;
    }

    @Override
    public double walk(String text, ObjDoubleConsumer<GlyphVector> visitor) {
        double pen = 0;
        String previous = "";
        for (int code : file.encode(text).codePoints().toArray()) {
            String character = Character.toString(code);
            GlyphVector glyph = glyphs.computeIfAbsent(character, this::glyphOf);
            pen += kerning(previous, character);
            visitor.accept(glyph, pen);
            pen += Math.round(glyph.getGlyphMetrics(0).getAdvanceX());
            previous = character;
        }
        return pen;
    }

    /** Characters that the font lacks, as most lack Chinese, come from the system's fonts. */
    private GlyphVector glyphOf(String character) {
        Font having = font.canDisplayUpTo(character) < 0 ? font : VectorFont.FALLBACK.deriveFont(font.getSize2D());
        return having.createGlyphVector(UNHINTED, character);
    }

    private long kerning(String first, String second) {
        if (first.isEmpty() || file.source() != VectorFont.Source.KERNED_FILE) {
            return 0;
        }
        return kernings.computeIfAbsent(first + second, pair -> {
            float exact = new TextLayout(pair, kerned, UNHINTED).getAdvance()
                    - new TextLayout(pair, font, UNHINTED).getAdvance();
            return (long) Math.round(exact * Math.min(1, font.getSize2D() / FULL_KERNING_SIZE));
        });
    }
}
