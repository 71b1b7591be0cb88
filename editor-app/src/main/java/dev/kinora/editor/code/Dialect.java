package dev.kinora.editor.code;

import dev.kinora.internal.document.NodeKind;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.spec.ActionSpec;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * One language and engine that actions are printed for. The printers speak of the API by its C++ names; a dialect has
 * the syntax, and lists the names and actions that its engine has otherwise.
 */
public abstract class Dialect {
    /** An argument of a printed function. {@code type} is its C++ type, and {@code fallback} its value if left out. */
    record Argument(String type, String name, Optional<String> fallback) {}

    private final Helpers helpers;
    private final Map<String, String> spellings;

    Dialect(String helpersFile, Map<String, String> spellings) {
        this.helpers = new Helpers(helpersFile);
        this.spellings = spellings;
    }

    final Helpers helpers() {
        return helpers;
    }

    /** This engine's word for a type, constant, method or function of the C++ API. */
    final String spell(String name) {
        return spellings.getOrDefault(name, name);
    }

    /** What starts a comment that runs to the end of its line. */
    String commentMark() {
        return "//";
    }

    final String comment(String text) {
        return commentMark() + " " + text;
    }

    String terminator() {
        return ";";
    }

    /** What stands between an object and its method. */
    abstract String dot();

    /** What stands before the name of a new variable. */
    abstract String declarer();

    String number(float value) {
        return Numbers.shortest(value);
    }

    String seconds(float value) {
        return number(value);
    }

    /** A string literal. Letters of any script stay as they are. */
    String quote(String text) {
        StringBuilder literal = new StringBuilder("\"");
        text.codePoints().forEach(point -> {
            int known = "\"\\\n\r\t".indexOf(point);
            if (known >= 0) {
                literal.append('\\').append("\"\\nrt".charAt(known));
            } else {
                literal.append(isVisible(point) ? Character.toString(point) : escape(Character.toString(point)));
            }
        });
        return literal.append('"').toString();
    }

    /** The escape for a character that would end a line or could not be seen. */
    abstract String escape(String character);

    static String escapeBytes(String character, String format) {
        StringBuilder escapes = new StringBuilder();
        for (byte next : character.getBytes(StandardCharsets.UTF_8)) {
            escapes.append(String.format(Locale.ROOT, format, next & 0xff));
        }
        return escapes.toString();
    }

    private static boolean isVisible(int point) {
        return switch (Character.getType(point)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }

    Phrase array(List<Phrase> elements) {
        return Phrase.call("{", elements, "}");
    }

    /** The function that makes an object of an engine class. */
    abstract String maker(String className);

    String actionMaker(String className) {
        return maker(className);
    }

    /** The arguments of a {@code Sequence} or {@code Spawn}. */
    List<Phrase> members(List<Phrase> actions) {
        return actions;
    }

    /** An action that runs one statement, which knows the node as {@link Identifiers#TARGET}. */
    abstract Phrase callback(Phrase statement);

    /** The code for an action that this engine cannot take in the usual way. */
    Optional<Phrase> exception(ActionSpec action, ActionPrinter printer) {
        return Optional.empty();
    }

    /** Why the code for an action on a node of that kind will not do quite what the preview does. */
    Optional<String> caveat(ActionSpec action, NodeKind kind) {
        return Optional.empty();
    }

    /** Whether a sprite's picture is drawn at its content size. */
    boolean stretchesSprites() {
        return true;
    }

    /** How many variables a function may have before they must go in blocks of their own. */
    int mostVariables() {
        return Integer.MAX_VALUE;
    }

    /** Whether the compiler will refuse a statement for its size. */
    boolean isTooComplex(Phrase statement) {
        return false;
    }

    /** Writes what precedes the helpers, and returns how deep the rest is indented. */
    abstract int openModule(Page page, String module);

    abstract void closeModule(Page page, String module, List<String> functions);

    /** Writes a function's head, and leaves the page indented. {@code result} is its C++ type. */
    abstract void openFunction(Page page, String module, String result, String name, List<Argument> arguments);

    String blockStart() {
        return "{";
    }

    String blockEnd() {
        return "}";
    }
}
