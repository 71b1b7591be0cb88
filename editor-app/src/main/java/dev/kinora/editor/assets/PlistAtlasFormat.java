package dev.kinora.editor.assets;

import com.dd.plist.BinaryPropertyListParser;
import com.dd.plist.NSArray;
import com.dd.plist.NSDictionary;
import com.dd.plist.NSNumber;
import com.dd.plist.NSObject;
import com.dd.plist.NSString;
import com.dd.plist.PropertyListFormatException;
import com.dd.plist.XMLPropertyListParser;
import dev.kinora.editor.files.FileFaults;
import dev.kinora.engine.Vec2;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** The property lists of cocos2d-x, formats 0 to 3, as XML or binary. */
final class PlistAtlasFormat implements AtlasFormat {
    private static final int MAX_BYTES = 16 << 20;
    private static final String BINARY_MARK = "bplist";
    private static final int NEWEST_FORMAT = 3;

    @Override
    public String extension() {
        return ".plist";
    }

    @Override
    public Map<String, AtlasFrame> read(Path file) throws AssetException {
        if (!(parse(file) instanceof NSDictionary root && root.get("frames") instanceof NSDictionary entries)) {
            throw new AssetException(
                    file.getFileName() + " has no frames, so it is not an atlas (a particle system, perhaps)");
        }
        NSDictionary metadata = root.get("metadata") instanceof NSDictionary given ? given : new NSDictionary();
        Path sheet = sheetOf(file, metadata);
        Map<String, AtlasFrame> frames = new LinkedHashMap<>();
        for (Map.Entry<String, NSObject> entry : entries.entrySet()) {
            NSDictionary values = entry.getValue() instanceof NSDictionary given ? given : new NSDictionary();
            try {
                AtlasFrame frame = frame(sheet, (int) number(metadata, "format"), values);
                frames.put(entry.getKey(), frame);
                if (values.get("aliases") instanceof NSArray aliases) {
                    Arrays.stream(aliases.getArray()).forEach(alias -> frames.putIfAbsent(alias.toString(), frame));
                }
            } catch (AssetException e) {
                throw new AssetException(file.getFileName() + ", frame " + entry.getKey() + ": " + e.reason());
            }
        }
        return frames;
    }

    private static @Nullable NSObject parse(Path file) throws AssetException {
        byte[] bytes;
        try (InputStream in = FileFaults.open(file)) {
            bytes = in.readNBytes(MAX_BYTES + 1);
        } catch (IOException e) {
            throw AssetException.unreadable(file, e);
        }
        if (bytes.length > MAX_BYTES) {
            throw new AssetException(file.getFileName() + " is larger than the limit of " + (MAX_BYTES >> 20) + " MB");
        }
        try {
            return new String(bytes, 0, Math.min(bytes.length, BINARY_MARK.length()), StandardCharsets.US_ASCII)
                            .equals(BINARY_MARK)
                    ? BinaryPropertyListParser.parse(bytes)
                    : parseXml(bytes);
        } catch (IOException
                | PropertyListFormatException
                | ParserConfigurationException
                | SAXException
                | RuntimeException e) {
            throw new AssetException(file.getFileName() + " is damaged, cut short or not a property list");
        }
    }

    /** The library's builder loads no external entity and no DTD. Without a handler, it prints its errors. */
    private static NSObject parseXml(byte[] bytes)
            throws IOException, PropertyListFormatException, ParserConfigurationException, SAXException {
        DocumentBuilder builder = XMLPropertyListParser.getDocBuilder();
        builder.setErrorHandler(new DefaultHandler());
        return XMLPropertyListParser.parse(builder.parse(new ByteArrayInputStream(bytes)));
    }

    private Path sheetOf(Path file, NSDictionary metadata) {
        if (metadata.get("textureFileName") instanceof NSString name
                && !name.getContent().isEmpty()) {
            return file.resolveSibling(name.getContent());
        }
        String name = String.valueOf(file.getFileName());
        return file.resolveSibling(name.substring(0, name.length() - extension().length()) + ".png");
    }

    private static AtlasFrame frame(Path sheet, int format, NSDictionary values) throws AssetException {
        return switch (format) {
            case 0 -> {
                float[] rect = {
                    number(values, "x"), number(values, "y"), number(values, "width"), number(values, "height")
                };
                Vec2 box =
                        new Vec2(Math.abs(number(values, "originalWidth")), Math.abs(number(values, "originalHeight")));
                yield placed(sheet, rect, false, box, new Vec2(number(values, "offsetX"), number(values, "offsetY")));
            }
            case 1, 2 ->
                placed(
                        sheet,
                        numbers(values, "frame", 4),
                        format == 2 && number(values, "rotated") != 0,
                        pair(values, "sourceSize"),
                        pair(values, "offset"));
            case NEWEST_FORMAT -> {
                float[] corner = numbers(values, "textureRect", 4);
                float[] size = numbers(values, "spriteSize", 2);
                yield placed(
                        sheet,
                        new float[] {corner[0], corner[1], size[0], size[1]},
                        number(values, "textureRotated") != 0,
                        pair(values, "spriteSourceSize"),
                        pair(values, "spriteOffset"));
            }
            default ->
                throw new AssetException("its format is " + format + ", and only 0 to " + NEWEST_FORMAT + " exist");
        };
    }

    /** A plist gives the offset of the trimmed picture's middle from the box's middle, with y up. */
    private static AtlasFrame placed(Path sheet, float[] rect, boolean turned, Vec2 statedBox, Vec2 offset) {
        Vec2 box = statedBox.equals(Vec2.ZERO) ? new Vec2(rect[2], rect[3]) : statedBox;
        Vec2 margin = new Vec2((box.x() - rect[2]) / 2 + offset.x(), (box.y() - rect[3]) / 2 - offset.y());
        return new AtlasFrame(
                sheet,
                Math.round(rect[0]),
                Math.round(rect[1]),
                Math.round(rect[2]),
                Math.round(rect[3]),
                turned,
                box,
                margin);
    }

    /** A number or a flag, which is zero if absent. */
    private static float number(NSDictionary values, String key) throws AssetException {
        if (values.get(key) instanceof NSNumber number) {
            return number.floatValue();
        }
        return values.containsKey(key) ? numbers(values, key, 1)[0] : 0;
    }

    private static Vec2 pair(NSDictionary values, String key) throws AssetException {
        float[] parts = values.containsKey(key) ? numbers(values, key, 2) : new float[2];
        return new Vec2(parts[0], parts[1]);
    }

    /** Reads numbers in braces, the form in which plists hold points and rectangles. */
    private static float[] numbers(NSDictionary values, String key, int count) throws AssetException {
        String[] parts = String.valueOf(values.get(key))
                .replace('{', ' ')
                .replace('}', ' ')
                .split(",", -1);
        float[] numbers = new float[count];
        try {
            if (parts.length == count) {
                for (int i = 0; i < count; i++) {
                    numbers[i] = Float.parseFloat(parts[i]);
                }
                return numbers;
            }
        } catch (NumberFormatException e) {
            throw new AssetException(key + " holds something that is not a number");
        }
        throw new AssetException(key + " must hold " + count + " numbers");
    }
}
