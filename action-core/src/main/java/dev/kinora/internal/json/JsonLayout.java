package dev.kinora.internal.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/** Prints JSON so that a small change is a small diff: a leaf action, a pair or a childless node takes one line. */
public final class JsonLayout {
    private static final int MOST_INLINE_ITEMS = 8;
    private static final String INDENT = "  ";

    private final StringBuilder out = new StringBuilder();

    private JsonLayout() {}

    /** The text of a file, with its last line ended. */
    public static String print(JsonNode root) {
        JsonLayout layout = new JsonLayout();
        layout.value(root, 0, false);
        return layout.out.append('\n').toString();
    }

    static String oneLine(JsonNode value) {
        JsonLayout layout = new JsonLayout();
        layout.value(value, 0, true);
        return layout.out.toString();
    }

    private static boolean fitsOneLine(JsonNode container) {
        if (container.isArray() && container.size() > MOST_INLINE_ITEMS) {
            return false;
        }
        for (JsonNode member : container) {
            boolean isDerived = DerivationCodec.isDerived(member) && !member.has(Members.TYPE);
            if (member.isObject() ? !member.isEmpty() && !isDerived : member.isArray() && !fitsOneLine(member)) {
                return false;
            }
        }
        return true;
    }

    private void value(JsonNode value, int depth, boolean inline) {
        if (value.isObject()) {
            object(value, depth, inline || fitsOneLine(value));
        } else if (value.isArray()) {
            array(value, depth, inline || fitsOneLine(value));
        } else if (value.isTextual()) {
            string(value.textValue());
        } else {
            out.append(value.isFloat() ? Numbers.shortest(value.floatValue()) : value.asText());
        }
    }

    private void object(JsonNode object, int depth, boolean inline) {
        out.append('{');
        String comma = "";
        for (Map.Entry<String, JsonNode> member : object.properties()) {
            out.append(comma);
            space(depth + 1, inline, " ");
            string(member.getKey());
            out.append(": ");
            value(member.getValue(), depth + 1, inline);
            comma = ",";
        }
        space(depth, inline, object.isEmpty() ? "" : " ");
        out.append('}');
    }

    private void array(JsonNode array, int depth, boolean inline) {
        out.append('[');
        for (int i = 0; i < array.size(); i++) {
            out.append(i == 0 ? "" : ",");
            space(depth + 1, inline, i == 0 ? "" : " ");
            value(array.get(i), depth + 1, inline);
        }
        space(depth, inline, "");
        out.append(']');
    }

    private void space(int depth, boolean inline, String inlineSpace) {
        out.append(inline ? inlineSpace : "\n" + INDENT.repeat(depth));
    }

    /** UTF-8 has no bytes for half a surrogate pair, so only an escape keeps one. */
    private void string(String text) {
        StringBuilder escaped = new StringBuilder();
        JsonStringEncoder.getInstance().quoteAsString(text, escaped);
        out.append('"');
        for (int at = 0; at < escaped.length(); at = escaped.offsetByCodePoints(at, 1)) {
            int next = escaped.codePointAt(at);
            if (Character.getType(next) == Character.SURROGATE) {
                out.append("\\u").append(Integer.toHexString(next));
            } else {
                out.appendCodePoint(next);
            }
        }
        out.append('"');
    }
}
