package dev.kinora.editor.assets.font;

import dev.kinora.draw.LabelStyle;
import dev.kinora.editor.assets.atlas.AtlasFrame;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.assets.image.Tints;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import javafx.scene.shape.Line;

/** A BMFont. As in the engine, a character that it lacks takes no room. */
public record BitmapTypeface(BitmapFont font, Function<AtlasFrame, Pixels> pixels) implements Typeface {
    @Override
    public double lineHeight() {
        return font.lineHeight();
    }

    @Override
    public double width(String text) {
        return walk(text, (glyph, pen) -> {});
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
                graphics -> place(lines, (glyph, area) -> {
                    Pixels coloured = pixels.apply(glyph).map(argb -> Tints.multiply(argb, style.color()));
                    graphics.drawImage(coloured.asImage(), area.x, area.y, null);
                }));
    }

    /** Visits each glyph with the whole pixels that it covers. */
    private void place(List<Line> lines, BiConsumer<AtlasFrame, Rectangle> visitor) {
        for (Line line : lines) {
            walk(
                    line.text(),
                    (glyph, pen) -> visitor.accept(
                            glyph,
                            new Rectangle(
                                    (int) (line.x() + pen + glyph.margin().x()),
                                    (int) (line.top() + glyph.margin().y()),
                                    glyph.region().width(),
                                    glyph.region().height())));
        }
    }

    /** Visits each glyph with the pen's place, and returns where the pen ends. */
    private double walk(String text, ObjDoubleConsumer<AtlasFrame> visitor) {
        double pen = 0;
        int previous = Integer.MIN_VALUE;
        for (int character : text.codePoints().toArray()) {
            AtlasFrame glyph = font.glyphs().get(character);
            if (glyph != null) {
                pen += font.kerning(previous, character);
                visitor.accept(glyph, pen);
                pen += glyph.size().x();
            }
            previous = character;
        }
        return pen;
    }
}
