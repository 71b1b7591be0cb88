package dev.kinora.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;

/** Finds the line of a JSON pointer in the text of a file. Built only when there is something to report. */
public final class SourceLines {
    private final Place root;

    /** A value's line, and its members or elements by their pointer segment. */
    private record Place(int line, Map<String, Place> parts) {}

    private SourceLines(Place root) {
        this.root = root;
    }

    /** Indexes text that {@link JsonText#parse} has accepted. */
    public static SourceLines of(byte[] text) {
        try (JsonParser parser = JsonText.open(text)) {
            parser.nextToken();
            return new SourceLines(index(parser, parser.currentTokenLocation().getLineNr()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Place index(JsonParser parser, int line) throws IOException {
        if (!parser.currentToken().isStructStart()) {
            return new Place(line, Map.of());
        }
        Map<String, Place> parts = new HashMap<>();
        while (!parser.nextToken().isStructEnd()) {
            int start = parser.currentTokenLocation().getLineNr();
            String segment = Integer.toString(parts.size());
            if (parser.currentToken() == JsonToken.FIELD_NAME) {
                segment = parser.currentName();
                parser.nextToken();
            }
            parts.put(segment, index(parser, start));
        }
        return new Place(line, parts);
    }

    /** The line, from 1, of the value at a pointer, or of the nearest value around it that the file has. */
    public int lineOf(String pointer) {
        Place place = root;
        for (JsonPointer rest = JsonPointer.compile(pointer); !rest.matches(); rest = rest.tail()) {
            Place part = place.parts().get(rest.getMatchingProperty());
            if (part == null) {
                break;
            }
            place = part;
        }
        return place.line();
    }
}
