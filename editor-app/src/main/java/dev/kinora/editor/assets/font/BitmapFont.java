package dev.kinora.editor.assets.font;

import dev.kinora.editor.assets.atlas.AtlasFrame;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.internal.text.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a BMFont file lists.
 *
 * @param glyphs by code point. A glyph is a frame whose box is as wide as the pen moves and as high as a line
 * @param broken by code point, why glyphs that the file lists cannot be read
 * @param kerning by {@link #pair}
 * @param xml whether the file has the XML form
 * @param flaws why other lines are left out
 */
public record BitmapFont(
        int lineHeight,
        List<Path> pages,
        Map<Integer, AtlasFrame> glyphs,
        Map<Integer, AssetException> broken,
        Map<Long, Integer> kerning,
        boolean xml,
        List<Message> flaws) {
    static long pair(int first, int second) {
        return (long) first << Integer.SIZE | Integer.toUnsignedLong(second);
    }

    int kerning(int first, int second) {
        return kerning.getOrDefault(pair(first, second), 0);
    }
}
