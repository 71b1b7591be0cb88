package dev.kinora.editor.assets;

import dev.kinora.internal.document.NodeFields;
import dev.kinora.internal.document.NodeSpec;

/**
 * What a label says and in which type.
 *
 * @param font a system font's name, the path of a TrueType or OpenType file, or empty for the default
 */
public record Lettering(String text, String font, float fontSize) {
    public static Lettering of(NodeSpec label) {
        return new Lettering(label.get(NodeFields.TEXT), label.get(NodeFields.FONT), label.get(NodeFields.FONT_SIZE));
    }
}
