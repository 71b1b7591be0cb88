package dev.kinora.particles;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One key of a plist with its value as it is written, and what the engine makes of that.
 *
 * @param tag the value's element, such as {@code real}
 * @param content the value's text or, for a {@code dict} or an {@code array}, the XML within it
 */
record PlistEntry(String key, String tag, String content) {
    private static final Pattern DECIMAL =
            Pattern.compile("\\s*+([-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?)");
    private static final Pattern WHOLE = Pattern.compile("\\s*+([-+]?\\d++)");

    /** The engine cuts a string this many characters after its point. */
    private static final int STRING_DECIMALS = 7;

    static boolean holdsOthers(String tag) {
        return tag.equals("dict") || tag.equals("array");
    }

    double asNumber() {
        return switch (tag) {
            case "real" -> leading(DECIMAL, content);
            case "integer" -> (int) leading(WHOLE, content);
            case "string" -> leading(DECIMAL, cutAfterPoint());
            case "true" -> 1;
            default -> 0;
        };
    }

    int asWhole() {
        return (int) (tag.equals("string") ? leading(WHOLE, content) : asNumber());
    }

    boolean asFlag() {
        return tag.equals("string") ? !content.equals("0") && !content.equals("false") : asNumber() != 0;
    }

    String asText() {
        return switch (tag) {
            case "string", "real", "integer" -> content;
            case "true", "false" -> tag;
            default -> "";
        };
    }

    String toXml() {
        String value = tag.equals("true") || tag.equals("false")
                ? "<" + tag + "/>"
                : "<" + tag + ">" + (holdsOthers(tag) ? content : escaped(content)) + "</" + tag + ">";
        return "\t<key>" + escaped(key) + "</key>\n\t" + value + "\n";
    }

    static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private String cutAfterPoint() {
        int point = content.indexOf('.');
        return point < 0 ? content : content.substring(0, Math.min(content.length(), point + 1 + STRING_DECIMALS));
    }

    private static double leading(Pattern number, String text) {
        Matcher found = number.matcher(text);
        return found.lookingAt() ? Double.parseDouble(found.group(1)) : 0;
    }
}
