package dev.kinora.editor.assets.font;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.files.FileFaults;
import dev.kinora.internal.kinds.LabelKind;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A TrueType, OpenType or system font, at no size in particular.
 *
 * @param unicode whether it has a character map in which the engine can look up text
 * @param source what lays it out in a game
 */
public record VectorFont(Font font, boolean unicode, Source source) {
    /** The system lays out its own fonts. The engine lays out a file, and reads only the old kind of kerning table. */
    public enum Source {
        SYSTEM,
        FILE,
        KERNED_FILE
    }

    /** The fonts that systems give for the default one, which all have its widths. */
    private static final List<String> DEFAULTS =
            List.of(LabelKind.DEFAULT_FONT, "Liberation Sans", "Arimo", "Helvetica");

    /** Has the characters of every installed font. */
    static final Font FALLBACK = new Font(Font.SANS_SERIF, Font.PLAIN, 1);

    /** A symbol font keeps the glyph for a byte at this code plus the byte. */
    private static final int SYMBOLS = 0xf000;

    private static final int COLLECTION_TAG = 0x74746366;
    private static final int CMAP_TAG = 0x636d6170;
    private static final int KERN_TAG = 0x6b65726e;
    private static final int MACINTOSH = 1;
    private static final int WINDOWS = 3;

    /** As in the engine, a font that is not installed is replaced by the system's default. */
    public static VectorFont ofSystem(String name) {
        List<String> wanted =
                name.isEmpty() || name.equalsIgnoreCase(LabelKind.DEFAULT_FONT) ? DEFAULTS : List.of(name);
        Font font = wanted.stream()
                .map(each -> new Font(each, Font.PLAIN, 1))
                .filter(each -> !each.getFamily(Locale.ROOT).equals(Font.DIALOG))
                .findFirst()
                .orElse(FALLBACK);
        return new VectorFont(font, true, Source.SYSTEM);
    }

    public static VectorFont read(Path file) throws AssetException {
        try (InputStream in = FileFaults.open(file)) {
            Font font = Font.createFont(Font.TRUETYPE_FONT, in);
            ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
            boolean kerned = tables(bytes, KERN_TAG).findAny().isPresent();
            return new VectorFont(font, hasUnicodeMap(bytes), kerned ? Source.KERNED_FILE : Source.FILE);
        } catch (IOException e) {
            throw AssetException.unreadable(file, e);
        } catch (FontFormatException | IndexOutOfBoundsException e) {
            throw new AssetException("font.damaged", file.getFileName());
        }
    }

    /** Where the tables with a tag start. */
    private static IntStream tables(ByteBuffer bytes, int tag) {
        int start = bytes.getInt(0) == COLLECTION_TAG ? bytes.getInt(12) : 0;
        return IntStream.range(0, bytes.getChar(start + 4))
                .map(table -> start + 12 + 16 * table)
                .filter(entry -> bytes.getInt(entry) == tag)
                .map(entry -> bytes.getInt(entry + 8));
    }

    /** Java does not tell which maps a font has, so this reads the list at the head of its {@code cmap} table. */
    private static boolean hasUnicodeMap(ByteBuffer bytes) {
        return tables(bytes, CMAP_TAG)
                .flatMap(cmap -> IntStream.range(0, bytes.getChar(cmap + 2)).map(map -> cmap + 4 + 8 * map))
                .anyMatch(map -> isUnicode(bytes.getChar(map), bytes.getChar(map + 2)));
    }

    /** Of the Windows encodings, 1 and 10 are Unicode, and the engine converts text to 3, which is GB 2312. */
    private static boolean isUnicode(int platform, int encoding) {
        return platform == WINDOWS ? encoding == 1 || encoding == 10 || encoding == 3 : platform != MACINTOSH;
    }

    /** The text in the codes under which this font keeps its glyphs. */
    String encode(String text) {
        if (unicode) {
            return text;
        }
        int[] codes = text.codePoints()
                .map(code -> code <= 0xff && font.canDisplay(SYMBOLS + code) ? SYMBOLS + code : code)
                .toArray();
        return new String(codes, 0, codes.length);
    }
}
