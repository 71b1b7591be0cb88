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

    /** How much of a line's room the text needs. */
    default double reach(String text) {
        return width(text);
    }

    /** Whether the system breaks its lines, by Unicode's rules. The engine breaks only at spaces and ideographs. */
    default boolean isSetBySystem() {
        return false;
    }

    /** The pixels to a unit at which to draw, when so many are wanted. */
    default float density(float wanted) {
        return wanted;
    }

    Ink ink(List<Line> lines, LabelStyle style);

    /** Where even clear pixels have the text's colour. */
    default List<Rectangle2D> coloredBoxes(List<Line> lines) {
        return List.of();
    }
}
