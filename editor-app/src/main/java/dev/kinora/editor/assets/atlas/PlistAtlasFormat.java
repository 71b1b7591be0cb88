package dev.kinora.editor.assets.atlas;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import com.dd.plist.BinaryPropertyListParser;
import com.dd.plist.NSArray;
import com.dd.plist.NSDictionary;
import com.dd.plist.NSNumber;
import com.dd.plist.NSObject;
import com.dd.plist.NSString;
import com.dd.plist.PropertyListFormatException;
import com.dd.plist.XMLPropertyListParser;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.ListFiles;
import dev.kinora.editor.assets.files.Remedy;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** The property lists of cocos2d-x, formats 0 to 3, as XML or binary. */
final class PlistAtlasFormat {
    private static final int NEWEST_FORMAT = 3;

    /**
     * Enough for the most frames allowed. A parsed tag takes far more memory than its text, so tags are counted before
     * parsing.
     */
    private static final int MAX_TAGS = 50 * Atlas.MAX_FRAMES;

    private PlistAtlasFormat() {}

    static Atlas read(Path file, byte[] content) throws AssetException {
        NSDictionary root = parse(file, content) instanceof NSDictionary given ? given : new NSDictionary();
        if (!(root.get("frames") instanceof NSDictionary entries)) {
            throw AssetException.notAnAtlas(
                    file, CAUSES.remark(root.containsKey("maxParticles") ? "atlas.particles" : "atlas.no-frames"));
        }
        NSDictionary metadata = root.get("metadata") instanceof NSDictionary given ? given : new NSDictionary();
        Path sheet = metadata.get("textureFileName") instanceof NSString name
                        && !name.getContent().isBlank()
                ? ListFiles.sheet(file, name.getContent().strip())
                : ListFiles.sameNamedPng(file);
        Atlas atlas = new Atlas(file);
        for (Map.Entry<String, NSObject> entry : entries.entrySet()) {
            NSDictionary values = entry.getValue() instanceof NSDictionary given ? given : new NSDictionary();
            Message place = CAUSES.remark("at.frame", entry.getKey());
            String name = atlas.add(entry.getKey(), place, () -> {
                int format = (int) number(metadata, "format");
                return frame(sheet, format, values).with(atlas.hints(place, () -> hints(format, values)));
            });
            if (values.get("aliases") instanceof NSArray aliases) {
                for (NSObject alias : aliases.getArray()) {
                    if (alias instanceof NSString text) {
                        atlas.alias(text.getContent(), name);
                    }
                }
            }
        }
        return atlas;
    }

    private static @Nullable NSObject parse(Path file, byte[] content) throws AssetException {
        boolean binary = ListFiles.startsWith(content, "bplist");
        if (!binary
                && content.length > MAX_TAGS
                && IntStream.range(0, content.length)
                                .filter(at -> content[at] == '<')
                                .count()
                        > MAX_TAGS) {
            throw new AssetException(Remedy.MAKE_SMALLER, "plist.too-many-tags", file.getFileName(), MAX_TAGS);
        }
        try {
            return binary ? BinaryPropertyListParser.parse(content) : parseXml(content);
        } catch (UnsupportedEncodingException e) {
            throw new AssetException(Remedy.CHANGE_ENCODING, "xml.encoding", String.valueOf(e.getMessage()))
                    .onLine(file, 1);
        } catch (SAXParseException e) {
            ListFiles.requireUtf8(file, content);
            throw new AssetException("plist.bad-xml", String.valueOf(e.getMessage())).onLine(file, e.getLineNumber());
        } catch (IOException
                | PropertyListFormatException
                | ParserConfigurationException
                | SAXException
                | RuntimeException e) {
            throw new AssetException("plist.damaged", file.getFileName());
        }
    }

    /** The library's builder loads no external entity and no DTD. Without a handler, it prints its errors. */
    private static NSObject parseXml(byte[] bytes)
            throws IOException, PropertyListFormatException, ParserConfigurationException, SAXException {
        DocumentBuilder builder = XMLPropertyListParser.getDocBuilder();
        builder.setErrorHandler(new DefaultHandler());
        Document xml = builder.parse(new ByteArrayInputStream(bytes));
        // The library refuses a whole file for one bad number. As text, it is judged with its own frame.
        for (String tag : List.of("integer", "real", "date", "data")) {
            NodeList found = xml.getElementsByTagName(tag);
            IntStream.range(0, found.getLength())
                    .mapToObj(found::item)
                    .toList()
                    .forEach(element -> xml.renameNode(element, null, "string"));
        }
        return XMLPropertyListParser.parse(xml);
    }

    private static AtlasFrame frame(Path sheet, int format, NSDictionary values) throws AssetException {
        return switch (format) {
            case 0 -> {
                if (!values.containsKey("width") || !values.containsKey("height")) {
                    throw new AssetException("plist.no-size");
                }
                float[] rect = {
                    number(values, "x"), number(values, "y"), number(values, "width"), number(values, "height")
                };
                yield placed(
                        region(sheet, rect, false),
                        new Vec2(Math.abs(number(values, "originalWidth")), Math.abs(number(values, "originalHeight"))),
                        new Vec2(number(values, "offsetX"), number(values, "offsetY")));
            }
            case 1, 2 ->
                placed(
                        region(sheet, numbers(values, "frame", 4), format == 2 && flag(values, "rotated")),
                        pair(values, "sourceSize"),
                        pair(values, "offset"));
            case NEWEST_FORMAT -> newestFrame(sheet, values);
            default -> throw new AssetException("plist.format", format, NEWEST_FORMAT);
        };
    }

    private static AtlasFrame newestFrame(Path sheet, NSDictionary values) throws AssetException {
        float[] corner = numbers(values, "textureRect", 4);
        float[] size = numbers(values, "spriteSize", 2);
        SheetRegion region =
                region(sheet, new float[] {corner[0], corner[1], size[0], size[1]}, flag(values, "textureRotated"));
        return placed(
                values.containsKey("triangles")
                        ? region.withMesh(new Mesh(spaced(values, "verticesUV"), spaced(values, "triangles")))
                        : region,
                pair(values, "spriteSourceSize"),
                pair(values, "spriteOffset"));
    }

    private static FrameHints hints(int format, NSDictionary values) throws AssetException {
        boolean anchored = format == NEWEST_FORMAT && values.containsKey("anchor");
        return anchored ? new FrameHints(0, pair(values, "anchor"), null) : FrameHints.NONE;
    }

    private static SheetRegion region(Path sheet, float[] rect, boolean turned) {
        return SheetRegion.of(sheet, rect, turned ? SheetRegion.Turn.CLOCKWISE : SheetRegion.Turn.NONE);
    }

    /** A plist gives the offset of the trimmed picture's middle from the box's middle, with y up. */
    private static AtlasFrame placed(SheetRegion region, Vec2 statedBox, Vec2 offset) {
        Vec2 trimmed = new Vec2(region.width(), region.height());
        Vec2 box = statedBox.equals(Vec2.ZERO) ? trimmed : statedBox;
        Vec2 margin = box.minus(trimmed).times(0.5f).plus(new Vec2(offset.x(), -offset.y()));
        return new AtlasFrame(region, box, margin);
    }

    /** Some packers write a flag as a word in a string. */
    private static boolean flag(NSDictionary values, String key) throws AssetException {
        String word = text(values, key).strip();
        return word.matches("(?i)true|false") ? Boolean.parseBoolean(word) : number(values, key) != 0;
    }

    /** A number, which is zero if absent. */
    private static float number(NSDictionary values, String key) throws AssetException {
        if (values.get(key) instanceof NSNumber number) {
            return ListFiles.bounded(key, number.floatValue());
        }
        return values.containsKey(key) ? ListFiles.number(key, text(values, key)) : 0;
    }

    private static Vec2 pair(NSDictionary values, String key) throws AssetException {
        float[] parts = values.containsKey(key) ? numbers(values, key, 2) : new float[2];
        return new Vec2(parts[0], parts[1]);
    }

    /** Reads numbers in braces, the form in which plists hold points and rectangles. */
    private static float[] numbers(NSDictionary values, String key, int count) throws AssetException {
        return ListFiles.numbers(key, text(values, key).replace('{', ' ').replace('}', ' '), count);
    }

    /** Reads any count of numbers with spaces between them. */
    private static float[] spaced(NSDictionary values, String key) throws AssetException {
        String[] parts = text(values, key).strip().split("\\s+", -1);
        return ListFiles.numbers(key, String.join(",", parts), parts.length);
    }

    private static String text(NSDictionary values, String key) {
        return values.get(key) instanceof NSString text ? text.getContent() : "";
    }
}
