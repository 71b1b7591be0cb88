package dev.kinora.editor.formats.studio.source;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.files.FileFaults;
import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Reads a {@code .csd} into {@link StudioElement}s that know their lines. It never opens a DTD or an entity. */
final class CsdReader extends DefaultHandler2 {
    private static final int MAX_DEPTH = 2 * ImportLimits.MAX_DEPTH + 16;

    private final Path file;
    private final ImportLimits limits;
    private final Deque<StudioElement> open = new ArrayDeque<>();
    private @Nullable Locator locator;

    private CsdReader(Path file, ImportLimits limits) {
        this.file = file;
        this.limits = limits;
    }

    static StudioElement read(Path file, ImportLimits limits) {
        CsdReader reader = new CsdReader(file, limits);
        StudioElement document = new StudioElement(file, 1, "", "", Map.of());
        reader.open.push(document);
        try (InputStream in = FileFaults.open(file)) {
            long size = Files.size(file);
            if (size == 0) {
                throw new ImportRefusal(
                        CAUSES.error("xml.empty").coded("empty-file").in(file));
            }
            limits.spend(ImportLimits.Item.BYTES, size);
            reader.parser().parse(in, reader);
            return document.children().get(0);
        } catch (SAXException e) {
            int line = e instanceof SAXParseException placed ? Math.max(1, placed.getLineNumber()) : reader.line();
            throw new ImportRefusal(CAUSES.error("xml.broken", String.valueOf(e.getMessage()))
                    .coded("broken-xml")
                    .in(file, line));
        } catch (UnsupportedEncodingException e) {
            throw new ImportRefusal(CAUSES.error("xml.encoding", String.valueOf(e.getMessage()))
                    .coded("broken-xml")
                    .in(file, 1));
        } catch (IOException e) {
            throw new ImportRefusal(
                    FileFaults.reason(file, e).coded("cannot-read").in(file));
        }
    }

    private SAXParser parser() throws SAXException {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", this);
            return parser;
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    private int line() {
        return locator == null ? Location.NO_LINE : locator.getLineNumber();
    }

    @Override
    public void setDocumentLocator(Locator given) {
        locator = given;
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) {
        limits.spend(ImportLimits.Item.ELEMENTS, 1);
        limits.spend(ImportLimits.Item.ATTRIBUTES, attributes.getLength());
        Map<String, Object> values = attributes.getLength() == 0 ? Map.of() : new HashMap<>(4);
        for (int i = 0; i < attributes.getLength(); i++) {
            values.put(attributes.getQName(i), attributes.getValue(i));
        }
        StudioElement element = new StudioElement(file, line(), "", name, values);
        if (open.size() > MAX_DEPTH) {
            throw ImportLimits.tooDeep(element);
        }
        open.element().add(element);
        open.push(element);
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        open.pop();
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        throw declaration(CAUSES.remark("xml.entity", name));
    }

    @Override
    public void externalEntityDecl(String name, String publicId, String systemId) {
        throw declaration(CAUSES.remark("xml.entity", name));
    }

    /** A default would be copied into every element, however long it is. */
    @Override
    public void attributeDecl(String element, String name, String type, String mode, String value) {
        throw declaration(CAUSES.remark("xml.attribute", name));
    }

    private ImportRefusal declaration(Message what) {
        return new ImportRefusal(
                CAUSES.error("xml.declaration", what).coded("xml-declaration").in(file, line()));
    }
}
