package dev.kinora.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the lines of JSON pointers in the text of a file. Built only when there is something to report. */
public final class SourceLines {
    private final Place root = new Place();

    /** A value on the way to a pointer, with those of its members or elements that are too. */
    private static final class Place {
        final Map<String, Place> parts = new HashMap<>();

        /** From 1, or 0 if the file has no such value. */
        int line;
    }

    private SourceLines() {}

    /** Looks for some pointers in text that {@link JsonText#parse} has accepted. */
    public static SourceLines of(byte[] text, List<String> pointers) {
        SourceLines lines = new SourceLines();
        for (String pointer : pointers) {
            Place place = lines.root;
            for (JsonPointer rest = JsonPointer.compile(pointer); !rest.matches(); rest = rest.tail()) {
                place = place.parts.computeIfAbsent(rest.getMatchingProperty(), segment -> new Place());
            }
        }
        try (JsonParser parser = JsonText.open(text)) {
            parser.nextToken();
            lines.root.line = parser.currentTokenLocation().getLineNr();
            find(parser, lines.root);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return lines;
    }

    private static void find(JsonParser parser, Place place) throws IOException {
        if (!parser.currentToken().isStructStart()) {
            return;
        }
        for (int index = 0; !parser.nextToken().isStructEnd(); index++) {
            int line = parser.currentTokenLocation().getLineNr();
            boolean named = parser.currentToken() == JsonToken.FIELD_NAME;
            Place part = place.parts.get(named ? parser.currentName() : Integer.toString(index));
            if (named) {
                parser.nextToken();
            }
            if (part == null) {
                parser.skipChildren();
            } else {
                part.line = line;
                find(parser, part);
            }
        }
    }

    /** The line, from 1, of the value at one of the pointers, or of the nearest value around it that the file has. */
    public int lineOf(String pointer) {
        Place place = root;
        for (JsonPointer rest = JsonPointer.compile(pointer); !rest.matches(); rest = rest.tail()) {
            Place part = place.parts.get(rest.getMatchingProperty());
            if (part == null || part.line == 0) {
                break;
            }
            place = part;
        }
        return place.line;
    }
}
