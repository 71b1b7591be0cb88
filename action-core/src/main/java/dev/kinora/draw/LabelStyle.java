package dev.kinora.draw;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;

/**
 * A label's text and how it is drawn.
 *
 * @param font a system font's name, the path of a font file, or empty for the default
 * @param box where the text wraps; a width or height of 0 is left to the text
 * @param align where the lines lie in the box: 0 is left or top, 1 right or bottom
 */
public record LabelStyle(
        String text, String font, float fontSize, Rgb color, float outline, Rgb outlineColor, Vec2 box, Vec2 align) {
    /** White text that does not wrap. */
    public LabelStyle(String text, String font, float fontSize) {
        this(text, font, fontSize, Rgb.WHITE, 0, Rgb.WHITE, Vec2.ZERO, Vec2.ZERO);
    }
}
