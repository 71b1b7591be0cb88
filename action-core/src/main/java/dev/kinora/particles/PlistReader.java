package dev.kinora.particles;

import dev.kinora.particles.EffectException.Reason;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads the entries of an XML property list's top dictionary, in their order. */
final class PlistReader extends DefaultHandler {
    /**
     * All before the first element: a byte order mark, the declaration, comments and the DOCTYPE. The engine skips them
     * however they are formed. Without a DOCTYPE the parser has no entity to expand and nothing to fetch.
     */
    private static final Pattern PROLOG =
            Pattern.compile("\\G\\uFEFF?\\s*+<(?:!--.*?--|(?:\\?|!DOCTYPE)[^>]*+)>", Pattern.DOTALL);

    // How many elements are open, counting the one in hand.
    private static final int PLIST = 1;
    private static final int DICTIONARY = 2;
    private static final int ENTRY = 3;

    private final String name;
    private final List<PlistEntry> entries = new ArrayList<>();
    private final StringBuilder content = new StringBuilder();
    private @Nullable Locator locator;
    private @Nullable String key;
    private boolean nested;
    private int depth;

    private PlistReader(String name) {
        this.name = name;
    }

    static List<PlistEntry> read(byte[] bytes, String name) throws EffectException {
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.startsWith("bplist")) {
            throw new EffectException(Reason.BINARY, name, 0, "");
        }
        // The line ends stay, so that faults are placed rightly.
        String body = PROLOG.matcher(text).replaceAll(part -> part.group().replaceAll("[^\\r\\n]+", ""));
        PlistReader reader = new PlistReader(name);
        try {
            SAXParserFactory.newInstance()
                    .newSAXParser()
                    .parse(new InputSource(new StringReader(body.replaceFirst("^\\uFEFF", ""))), reader);
        } catch (SAXException | IOException | ParserConfigurationException e) {
            if (e.getCause() instanceof EffectException own) {
                throw own;
            }
            int line = e instanceof SAXParseException placed ? placed.getLineNumber() : 0;
            throw new EffectException(Reason.BAD_XML, name, line, String.valueOf(e.getMessage()));
        }
        return reader.entries;
    }

    @Override
    public void setDocumentLocator(Locator given) {
        locator = given;
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes attributes) throws SAXException {
        depth++;
        boolean fits = switch (depth) {
            case PLIST -> tag.equals("plist");
            case DICTIONARY -> tag.equals("dict");
            case ENTRY -> key != null || tag.equals("key");
            default -> nested;
        };
        if (!fits) {
            throw fault(Reason.BAD_TAG, tag);
        } else if (depth == ENTRY && tag.equals("key") && key != null) {
            throw fault(Reason.NO_VALUE, key);
        } else if (depth == ENTRY) {
            content.setLength(0);
            nested = PlistEntry.holdsOthers(tag);
        } else if (depth > ENTRY) {
            content.append('<').append(tag).append('>');
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        if (depth >= ENTRY) {
            String text = new String(characters, start, length);
            content.append(nested ? PlistEntry.escaped(text) : text);
        }
    }

    @Override
    public void endElement(String uri, String localName, String tag) throws SAXException {
        if (depth > ENTRY && (tag.equals("true") || tag.equals("false"))) {
            content.insert(content.lastIndexOf(">"), '/');
        } else if (depth > ENTRY) {
            content.append("</").append(tag).append('>');
        } else if (depth == ENTRY && key == null) {
            key = content.toString();
        } else if (depth == ENTRY && key != null) {
            entries.add(new PlistEntry(key, tag, content.toString()));
            key = null;
        } else if (key != null) {
            throw fault(Reason.NO_VALUE, key);
        }
        depth--;
    }

    private SAXException fault(Reason reason, String detail) {
        return new SAXException(
                new EffectException(reason, name, locator == null ? 0 : locator.getLineNumber(), detail));
    }
}
