package dev.kinora.editor.assets.files;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.files.AsciiLocale;
import dev.kinora.editor.files.FileFaults;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** What the readers of atlas lists and bitmap fonts share. */
public final class ListFiles {
    private static final int MAX_BYTES = 16 << 20;
    private static final int MAX_NAMED_FLAWS = 20;

    /** Far beyond any sheet, yet small enough that sums of such numbers stay exact. */
    private static final float MAX_NUMBER = 1_000_000;

    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    private ListFiles() {}

    public static byte[] read(Path file) throws AssetException {
        try (InputStream in = FileFaults.open(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new AssetException(Remedy.MAKE_SMALLER, "too-large", file.getFileName(), MAX_BYTES >> 20);
            }
            if (bytes.length == 0) {
                throw new AssetException("empty", file.getFileName());
            }
            return bytes;
        } catch (IOException e) {
            throw AssetException.unreadable(file, e);
        }
    }

    /** Refuses text that is not UTF-8, by the line of its first bad byte. A file that is only cut short passes. */
    public static void requireUtf8(Path file, byte[] content) throws AssetException {
        CharBuffer decoded = CharBuffer.allocate(content.length);
        if (StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(content), decoded, false)
                .isError()) {
            long line = 1
                    + decoded.flip()
                            .chars()
                            .filter(character -> character == '\n')
                            .count();
            throw notUtf8().onLine(file, line);
        }
    }

    public static AssetException notUtf8() {
        return new AssetException(Remedy.CHANGE_ENCODING, "not-utf8");
    }

    /** Notes why a part of a list is left out. Only the first few are kept. */
    public static void noteFlaw(List<Message> flaws, AssetException fault) {
        if (flaws.size() < MAX_NAMED_FLAWS) {
            flaws.add(CAUSES.warning("left-out", fault.message()));
        }
    }

    public static boolean startsWith(byte[] bytes, String mark) {
        return new String(bytes, 0, Math.min(bytes.length, mark.length()), StandardCharsets.US_ASCII).equals(mark);
    }

    /** The picture that a list names, which starts from the list's own folder. */
    public static Path sheet(Path list, String name) throws AssetException {
        try {
            return RealPaths.normalized(list.resolveSibling(name.replace('\\', '/')));
        } catch (InvalidPathException e) {
            throw AsciiLocale.forbids(name)
                    ? new AssetException("of-file", name, AsciiLocale.cause())
                    : new AssetException("bad-picture-name", list.getFileName());
        }
    }

    /** The PNG that has the list's own name. */
    public static Path sameNamedPng(Path list) {
        return list.resolveSibling(String.valueOf(list.getFileName()).replaceFirst("\\.[^.]*$", "") + ".png");
    }

    /** Reads {@code count} numbers with commas between them. {@code key} names them in a fault. */
    public static float[] numbers(String key, String text, int count) throws AssetException {
        String[] parts = text.split(",", count + 1);
        if (parts.length != count) {
            throw new AssetException(count == 1 ? "needs-number" : "needs-numbers", key, count);
        }
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = number(key, parts[i]);
        }
        return numbers;
    }

    public static float number(String key, String text) throws AssetException {
        if (!DECIMAL.matcher(text.strip()).matches()) {
            throw new AssetException("not-a-number", key);
        }
        return bounded(key, Float.parseFloat(text));
    }

    public static float bounded(String key, float number) throws AssetException {
        if (!(Math.abs(number) <= MAX_NUMBER)) {
            throw new AssetException("huge-number", key, (int) MAX_NUMBER);
        }
        return number + 0f;
    }
}
