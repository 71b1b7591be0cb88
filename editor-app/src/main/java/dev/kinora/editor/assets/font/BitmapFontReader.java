package dev.kinora.editor.assets.font;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.assets.atlas.AtlasFrame;
import dev.kinora.editor.assets.atlas.SheetRegion;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.ListFiles;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.assets.files.Remedy;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Message;
import java.awt.Rectangle;
import java.io.StringReader;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads AngelCode's BMFont files in their three forms: text, binary and XML. */
public final class BitmapFontReader {
    private static final Pattern FIELD = Pattern.compile("\\b(\\w++)\\s*+=\\s*+(?:\"([^\"]*+)\"|(\\S*+))");
    private static final int MAX_GLYPH_SIDE = 1024;
    private static final int BINARY_VERSION = 3;
    private static final int COMMON_BLOCK = 2;
    private static final int PAGES_BLOCK = 3;
    private static final int CHARS_BLOCK = 4;
    private static final int KERNING_BLOCK = 5;

    private record Char(int id, Rectangle area, Vec2 offset, int advance, int page) {}

    private final Path file;
    private final Map<Integer, Path> pages = new TreeMap<>();
    private final List<Char> chars = new ArrayList<>();
    private final Map<Long, Integer> kerning = new HashMap<>();
    private final Map<Integer, AssetException> broken = new LinkedHashMap<>();
    private final List<Message> flaws = new ArrayList<>();
    private @Nullable AssetException firstFault;
    private int lineHeight = -1;

    private BitmapFontReader(Path file) {
        this.file = file;
    }

    public static BitmapFont read(Path file) throws AssetException {
        BitmapFontReader reader = new BitmapFontReader(file);
        byte[] content = ListFiles.read(file);
        if (ListFiles.startsWith(content, "BMF")) {
            reader.readBinary(ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN));
            return reader.finish(false);
        }
        // The face's name is often in a local encoding. It is not used, so its bytes may read as anything.
        String text = new String(content, StandardCharsets.UTF_8).replace("\uFEFF", "");
        boolean xml = text.stripLeading().startsWith("<");
        if (xml) {
            reader.readXml(text.stripLeading());
        } else {
            reader.readText(text);
        }
        if (reader.lineHeight < 0 && text.startsWith("\uFFFD")) {
            throw ListFiles.notUtf8().onLine(file, 1);
        }
        return reader.finish(xml);
    }

    private void readText(String text) throws AssetException {
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String[] parts = lines.next().strip().split("\\s", 2);
            Map<String, String> fields = new HashMap<>();
            FIELD.matcher(parts[parts.length - 1])
                    .results()
                    .forEach(field -> fields.putIfAbsent(field.group(1), field.group(field.group(2) == null ? 3 : 2)));
            readTag(parts[0], fields, ++number);
        }
    }

    private void readXml(String text) throws AssetException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                    Map<String, String> fields = new HashMap<>();
                    for (int i = 0; i < xml.getAttributeCount(); i++) {
                        fields.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
                    }
                    readTag(xml.getLocalName(), fields, xml.getLocation().getLineNumber());
                }
            }
        } catch (XMLStreamException | MissingResourceException e) {
            // The JDK's parser lacks the wording of some faults, and throws for that instead.
            throw new AssetException("font.bad-xml", file.getFileName());
        }
    }

    private void readTag(String tag, Map<String, String> fields, int line) throws AssetException {
        try {
            switch (tag) {
                case "common" -> lineHeight = number(fields, "lineHeight");
                case "page" -> pages.put(number(fields, "id"), page(text(fields, "file")));
                case "char" ->
                    chars.add(new Char(
                            codePoint(fields, "id"),
                            new Rectangle(
                                    number(fields, "x"),
                                    number(fields, "y"),
                                    number(fields, "width"),
                                    number(fields, "height")),
                            new Vec2(number(fields, "xoffset"), number(fields, "yoffset")),
                            number(fields, "xadvance"),
                            fields.containsKey("page") ? number(fields, "page") : 0));
                case "kerning" ->
                    kerning.put(
                            BitmapFont.pair(codePoint(fields, "first"), codePoint(fields, "second")),
                            number(fields, "amount"));
                default -> {}
            }
        } catch (AssetException e) {
            AssetException fault = e.onLine(file, line);
            if (tag.equals("common")) {
                throw fault;
            }
            leaveOut(
                    tag.equals("char")
                            ? ReadResult.of(() -> codePoint(fields, "id")).value()
                            : null,
                    fault);
        }
    }

    /** Records a fault, under the character that it makes unusable if that is known. */
    private void leaveOut(@Nullable Integer character, AssetException fault) {
        if (firstFault == null) {
            firstFault = fault;
        }
        if (character == null) {
            ListFiles.noteFlaw(flaws, fault);
        } else {
            broken.put(character, fault);
        }
    }

    private Path page(String name) throws AssetException {
        if (name.contains("\uFFFD")) {
            throw ListFiles.notUtf8();
        }
        return ListFiles.sheet(file, name);
    }

    private static String text(Map<String, String> fields, String key) throws AssetException {
        String text = fields.get(key);
        if (text == null) {
            throw new AssetException("font.missing", key);
        }
        return text;
    }

    private static int number(Map<String, String> fields, String key) throws AssetException {
        return Math.round(ListFiles.number(key, text(fields, key)));
    }

    /** The glyph that stands for all missing ones has the id -1, which some tools write unsigned. */
    private static int codePoint(Map<String, String> fields, String key) throws AssetException {
        try {
            return (int) Long.parseLong(text(fields, key));
        } catch (NumberFormatException e) {
            throw new AssetException("font.not-a-character", key);
        }
    }

    private void readBinary(ByteBuffer bytes) throws AssetException {
        try {
            if (bytes.position("BMF".length()).get() != BINARY_VERSION) {
                throw new AssetException("font.version", file.getFileName(), BINARY_VERSION);
            }
            while (bytes.hasRemaining()) {
                int type = bytes.get();
                int length = bytes.getInt();
                readBlock(type, bytes.slice(bytes.position(), length).order(ByteOrder.LITTLE_ENDIAN));
                bytes.position(bytes.position() + length);
            }
        } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
            throw new AssetException("damaged", file.getFileName());
        }
    }

    private void readBlock(int type, ByteBuffer block) throws AssetException {
        switch (type) {
            case COMMON_BLOCK -> lineHeight = unsigned(block);
            case PAGES_BLOCK -> {
                Iterator<String> names = Pattern.compile("\0")
                        .splitAsStream(StandardCharsets.UTF_8.decode(block))
                        .iterator();
                // A glyph names its page in one byte.
                for (int page = 0; names.hasNext() && page < 256; page++) {
                    pages.put(page, page(names.next()));
                }
            }
            case CHARS_BLOCK -> {
                while (block.hasRemaining()) {
                    int id = block.getInt();
                    Rectangle area = new Rectangle(unsigned(block), unsigned(block), unsigned(block), unsigned(block));
                    Vec2 offset = new Vec2(block.getShort(), block.getShort());
                    int advance = block.getShort();
                    // The page's byte is followed by the channel's.
                    chars.add(new Char(id, area, offset, advance, block.getShort() & 0xff));
                }
            }
            case KERNING_BLOCK -> {
                while (block.hasRemaining()) {
                    kerning.put(BitmapFont.pair(block.getInt(), block.getInt()), (int) block.getShort());
                }
            }
            default -> {}
        }
    }

    private static int unsigned(ByteBuffer block) {
        return Short.toUnsignedInt(block.getShort());
    }

    private BitmapFont finish(boolean xml) throws AssetException {
        if (firstFault != null && (pages.isEmpty() || chars.isEmpty())) {
            throw firstFault;
        }
        if (lineHeight < 0 || pages.isEmpty() || chars.isEmpty()) {
            String lacking =
                    lineHeight < 0 ? "font.no-common" : pages.isEmpty() ? "font.no-pages" : "font.no-characters";
            throw new AssetException("font.lacks", file.getFileName(), CAUSES.remark(lacking));
        }
        Map<Integer, AtlasFrame> glyphs = new HashMap<>();
        for (Char glyph : chars) {
            try {
                glyphs.put(glyph.id(), frame(glyph));
            } catch (AssetException e) {
                leaveOut(glyph.id(), e.at(file, CAUSES.remark("at.character", glyph.id())));
            }
        }
        broken.keySet().removeAll(glyphs.keySet());
        return new BitmapFont(lineHeight, List.copyOf(pages.values()), glyphs, broken, kerning, xml, flaws);
    }

    private AtlasFrame frame(Char glyph) throws AssetException {
        // The engine has one page, and never looks at the number that a glyph gives.
        Path sheet = pages.size() == 1 ? pages.values().iterator().next() : pages.get(glyph.page());
        if (sheet == null) {
            throw new AssetException("font.no-such-page", glyph.page());
        }
        Rectangle area = glyph.area();
        if (Math.max(area.width, area.height) > MAX_GLYPH_SIDE) {
            throw new AssetException(Remedy.MAKE_SMALLER, "font.huge-glyph", MAX_GLYPH_SIDE);
        }
        return new AtlasFrame(
                SheetRegion.of(sheet, new float[] {area.x, area.y, area.width, area.height}, SheetRegion.Turn.NONE),
                new Vec2(glyph.advance(), lineHeight),
                glyph.offset());
    }
}
