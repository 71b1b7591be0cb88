package dev.kinora.editor.assets.font;

import dev.kinora.draw.LabelStyle;
import dev.kinora.editor.assets.atlas.AtlasFrame;
import dev.kinora.editor.assets.image.Pixels;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;

/** A BMFont. As in the engine, a character that it lacks takes no room, and the text has no colour of its own. */
public record BitmapTypeface(BitmapFont font, Function<AtlasFrame, Pixels> pixels)
        implements GlyphTypeface<AtlasFrame> {
    @Override
    public double lineHeight() {
        return font.lineHeight();
    }

    @Override
    public double rightEdge(AtlasFrame glyph) {
        return (double) glyph.margin().x() + glyph.region().width();
    }

    /** Bitmap glyphs gain nothing from a higher density. */
    @Override
    public float density(float wanted) {
        return 1;
    }

    @Override
    public Ink ink(List<Line> lines, LabelStyle style) {
        Rectangle2D bounds = new Rectangle2D.Double();
        place(lines, (glyph, area) -> bounds.add(area));
        return new Ink(
                bounds,
                graphics -> place(
                        lines,
                        (glyph, area) -> graphics.drawImage(
                                pixels.apply(glyph).asImage(),
                                AffineTransform.getTranslateInstance(area.getX(), area.getY()),
                                null)));
    }

    /** Visits each glyph with the area that it covers. */
    private void place(List<Line> lines, BiConsumer<AtlasFrame, Rectangle2D> visitor) {
        for (Line line : lines) {
            walk(
                    line.text(),
                    (glyph, pen) -> visitor.accept(
                            glyph,
                            new Rectangle2D.Double(
                                    line.x() + pen + glyph.margin().x(),
                                    line.top() + glyph.margin().y(),
                                    glyph.region().width(),
                                    glyph.region().height())));
        }
    }

    @Override
    public double walk(String text, ObjDoubleConsumer<AtlasFrame> visitor) {
        double pen = 0;
        int[] characters = text.codePoints().toArray();
        for (int at = 0; at < characters.length; at++) {
            AtlasFrame glyph = font.glyphs().get(characters[at]);
            if (glyph != null) {
                visitor.accept(glyph, pen);
                pen += glyph.size().x();
                // The engine applies a pair's kerning one character early: before the pair, not within it.
                pen += at + 2 < characters.length ? font.kerning(characters[at + 1], characters[at + 2]) : 0;
            }
        }
        return pen;
    }
}
