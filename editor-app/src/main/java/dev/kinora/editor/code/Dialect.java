package dev.kinora.editor.code;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.json.Numbers;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One language and engine that actions are printed for. The printers speak of the API by its C++ names; a dialect has
 * the syntax, and lists the names and actions that its engine has otherwise.
 */
public abstract class Dialect {
    /** An argument of a printed function. {@code type} is its C++ type, and {@code fallback} its value if left out. */
    record Argument(String type, String name, Optional<String> fallback) {}

    private final Helpers helpers;
    private final Map<String, String> spellings;

    Dialect(Helpers helpers, Map<String, String> spellings) {
        this.helpers = helpers;
        this.spellings = spellings;
    }

    /** This dialect for one file, where the language cares what the file is called and which package it is in. */
    public Dialect inFile(String stem, String javaPackage) {
        return this;
    }

    abstract TrackPrinter trackPrinter(Scope scope);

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

    static String escapeUnits(String character) {
        return character
                .chars()
                .mapToObj(unit -> String.format(Locale.ROOT, "\\u%04x", unit))
                .collect(Collectors.joining());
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

    /** The expression for a node's child of that name. */
    Phrase child(Printing printing, String parent, String name) {
        return printing.method(parent, "getChildByName", printing.text(name));
    }

    /** How many variables a function may have before they must go in blocks of their own. */
    int mostVariables() {
        return Integer.MAX_VALUE;
    }

    /** Whether a function is too much for the compiler unless each track has a block of its own. */
    boolean needsBlocks(int variables, AnimationSpec animation) {
        return variables > mostVariables();
    }

    void inBlock(Printing printing, Page page, Runnable statements) {
        page.line(blockStart());
        page.indent();
        statements.run();
        page.close(blockEnd());
    }

    /** Whether a function may call helpers that stand below it. */
    boolean helpersComeLast() {
        return false;
    }

    /** Writes the top of a file that must import what it uses. */
    void prologue(Page page, List<String> imports) {}

    /** Writes what precedes the helpers and functions, and returns how deep the rest is indented. */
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
