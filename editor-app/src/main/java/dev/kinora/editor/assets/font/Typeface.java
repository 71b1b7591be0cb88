package dev.kinora.editor.assets.font;

import dev.kinora.draw.LabelStyle;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Consumer;

/** A font at one size, as far as laying out and drawing a label needs it. Coordinates have y down. */
public interface Typeface {
    /** One line of text, and its top left corner. */
    record Line(String text, double x, double top) {}

    /** Text that is ready to be drawn, and the area that it will cover. */
    record Ink(Rectangle2D bounds, Consumer<Graphics2D> drawing) {}

    double lineHeight();

    /** How far the pen moves over the text. */
    double width(String text);

    /** The pixels to a unit at which to draw, when so many are wanted. */
    default float density(float wanted) {
        return wanted;
    }

    Ink ink(List<Line> lines, LabelStyle style);
}
