package dev.kinora.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;

/** Parses JSON as people type it: with a byte order mark, comments and trailing commas. */
public final class JsonText {
    /** The largest file that is read. */
    public static final int MAX_BYTES = 16 << 20;

    /** How deep objects and arrays may nest. A {@code Sequence} or a node with children takes two levels. */
    public static final int MAX_DEPTH = 256;

    /** The most values of any kind, and the most objects among them. Each takes far more memory than its text. */
    public static final int MAX_VALUES = 1_500_000;

    public static final int MAX_OBJECTS = 300_000;

    /** Far past any float. Working with the digits of a number like 1e-999999999 would take hours. */
    private static final int MAX_EXPONENT = 2000;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build();

    private final JsonParser parser;
    private final boolean keepTwins;
    private int values;
    private int objects;

    private JsonText(JsonParser parser, boolean keepTwins) {
        this.parser = parser;
        this.keepTwins = keepTwins;
    }

    /** Reads a stream to its end, but no further than it takes {@link #parse} to refuse an oversized one. */
    public static byte[] readBytes(InputStream in) throws IOException {
        return in.readNBytes(MAX_BYTES + 1);
    }

    public static JsonNode parse(byte[] text) throws UnreadableFileException {
        return parse(text, false);
    }

    /** For the files of tools that write a key twice. The second {@code a} of an object reads as {@code a (2)}. */
    public static JsonNode parseKeepingTwins(byte[] text) throws UnreadableFileException {
        return parse(text, true);
    }

    private static JsonNode parse(byte[] text, boolean keepTwins) throws UnreadableFileException {
        if (text.length > MAX_BYTES) {
            throw new UnreadableFileException("too-large", 1, "too-many-bytes", MAX_BYTES >> 20);
        }
        try (JsonParser parser = open(text)) {
            return new JsonText(parser, keepTwins).parseWhole();
        } catch (IOException e) {
            throw new UnreadableFileException("broken-json", 1, "not-text");
        }
    }

    /** Whether a text that {@link #parse} reads has comments, which a save would drop. */
    public static boolean hasComments(byte[] text) {
        try (JsonParser parser = FACTORY.rebuild()
                .disable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .build()
                .createParser(text)) {
            while (parser.nextToken() != null) {
                parser.skipChildren();
            }
            return false;
        } catch (IOException e) {
            return true;
        }
    }

    static JsonParser open(byte[] text) throws IOException {
        return FACTORY.createParser(text);
    }

    private JsonNode parseWhole() throws IOException, UnreadableFileException {
        try {
            if (parser.nextToken() == null) {
                throw new UnreadableFileException("empty-file", 1, "empty");
            }
            JsonNode root = value();
            if (parser.nextToken() != null) {
                throw broken("trailing-text");
            }
            return root;
        } catch (StreamConstraintsException e) {
            boolean deep = parser.getParsingContext().getNestingDepth() > MAX_DEPTH;
            throw deep ? fault("too-large", "too-deep", MAX_DEPTH) : fault("too-large", "parser", plain(e));
        } catch (JsonEOFException e) {
            throw broken("cut-short");
        } catch (JsonProcessingException e) {
            throw broken("parser", plain(e));
        } catch (NumberFormatException e) {
            throw broken("huge-exponent");
        }
    }

    private UnreadableFileException broken(String key, Object... details) {
        int column = parser.currentLocation().getColumnNr();
        // The column is 0 if it is not known.
        Message cause = UnreadableFileException.TEXT.remark(key, details);
        return column == 0 ? fault("broken-json", key, details) : fault("broken-json", "broken", column, cause);
    }

    private UnreadableFileException fault(String code, String key, Object... details) {
        return new UnreadableFileException(code, parser.currentLocation().getLineNr(), key, details);
    }

    /** Jackson's message without its advice to programmers. */
    private static String plain(JsonProcessingException e) {
        return e.getOriginalMessage()
                .replaceAll("(?s)\\s*\\((for \\w+ starting|start marker) at .*", "")
                .replaceAll("(?s)(: enable `|, from `| \\(not recognized as one).*", "")
                .replaceAll("\\('(.)' \\(code [^)]*\\)\\)", "'$1'")
                .replaceAll("^Non-standard token '(.*)'.*", "a number must be finite, not $1")
                .replaceAll(
                        "^Unrecognized character escape '?(.).*",
                        "\\\\$1 is no escape; write paths with / between folders")
                .replaceAll("^Invalid UTF-8.*", "the file is not UTF-8 text; save it as UTF-8");
    }

    /** An ObjectMapper would do this too, but starting one takes a third of the time that a command may take. */
    private JsonNode value() throws IOException, UnreadableFileException {
        count(++values, MAX_VALUES, "too-many-values");
        return switch (parser.currentToken()) {
            case START_OBJECT -> object();
            case START_ARRAY -> array();
            case VALUE_STRING -> TextNode.valueOf(parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
            case VALUE_TRUE, VALUE_FALSE -> BooleanNode.valueOf(parser.getBooleanValue());
            default -> NullNode.getInstance();
        };
    }

    private void count(int seen, int limit, String key) throws UnreadableFileException {
        if (seen > limit) {
            throw fault("too-large", key, limit);
        }
    }

    private JsonNode number() throws IOException {
        BigDecimal number = parser.getDecimalValue();
        if (Math.abs((long) number.scale()) > MAX_EXPONENT) {
            throw new NumberFormatException();
        }
        return DecimalNode.valueOf(number);
    }

    private JsonNode object() throws IOException, UnreadableFileException {
        count(++objects, MAX_OBJECTS, "too-many-objects");
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        Map<String, Integer> twins = keepTwins ? new HashMap<>() : Map.of();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            if (!keepTwins && object.has(name)) {
                throw new UnreadableFileException(
                        "twin-key",
                        parser.currentTokenLocation().getLineNr(),
                        "given-twice",
                        name,
                        parser.getParsingContext().pathAsPointer());
            }
            String key = name;
            while (keepTwins && object.has(key)) {
                key = name + " (" + (twins.merge(name, 1, Integer::sum) + 1) + ")";
            }
            parser.nextToken();
            object.set(key, value());
        }
        return object;
    }

    private JsonNode array() throws IOException, UnreadableFileException {
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value());
        }
        return array;
    }
}
