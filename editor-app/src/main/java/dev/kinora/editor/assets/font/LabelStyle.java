package dev.kinora.editor.assets.font;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;

/**
 * What a label says, and how.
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

    /** Text past the limit, which is an error in the document, is left out. */
    public static LabelStyle of(NodeSpec label) {
        String text = label.get(NodeFields.TEXT);
        return new LabelStyle(
                text.substring(0, Math.min(text.length(), NodeFields.MAX_TEXT)),
                label.get(NodeFields.FONT),
                label.get(NodeFields.FONT_SIZE),
                label.get(NodeFields.TEXT_COLOR),
                label.get(NodeFields.OUTLINE),
                label.get(NodeFields.OUTLINE_COLOR),
                label.get(NodeFields.WRAP) ? label.get(NodeFields.SIZE) : Vec2.ZERO,
                new Vec2(share(label, NodeFields.ALIGN), share(label, NodeFields.VERTICAL_ALIGN)));
    }

    /** The choices of an alignment are the start, the middle and the end. */
    private static float share(NodeSpec label, Field<String> alignment) {
        return alignment.choices().indexOf(label.get(alignment)) / 2f;
    }
}
