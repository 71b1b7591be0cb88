package dev.kinora.editor.formats.code.printing;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.model.StartValues;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One language and engine that actions are printed for. The printers use the API's C++ names; a dialect supplies the
 * syntax, and the names and actions that differ in its engine.
 */
public abstract class Dialect {
    /** An argument of a printed function. {@code type} is its C++ type, and {@code fallback} its value if left out. */
    public record Argument(String type, String name, Optional<String> fallback) {
        /** The fallback of a parameter. The listener has one only in C++. */
        public Optional<String> parameterValue() {
            return fallback.filter(value -> !name.equals(Identifiers.ON_EVENT));
        }
    }

    /** Prints the tracks of one function. */
    public interface TrackPrinter {
        /** The statement that starts a track. */
        CodeFragment track(Track track);

        /** The expression that builds an action. */
        CodeFragment action(ResolvedAction action);

        /** The statement that shows a start value at once. */
        CodeFragment startValue(StartValues.StartValue value);
    }

    public final Syntax syntax;
    private final HelperFunctions helpers;
    private final Map<String, String> spellings;

    protected Dialect(Syntax syntax, HelperFunctions helpers, Map<String, String> spellings) {
        this.syntax = syntax;
        this.helpers = helpers;
        this.spellings = spellings;
    }

    /** This dialect for one file, where the language cares what the file is called and which package it is in. */
    public Dialect inFile(String stem, String javaPackage) {
        return this;
    }

    /** This dialect for one of the engines that run it, which its header then names. */
    public Dialect forEngine(EngineProfile engine) {
        return this;
    }

    public abstract TrackPrinter trackPrinter(FunctionScope scope);

    public abstract PlaySyntax playSyntax(PrintContext context);

    public final HelperFunctions helpers() {
        return helpers;
    }

    /** This engine's word for a type, constant, method or function of the C++ API. */
    public final String spell(String name) {
        return spellings.getOrDefault(name, name);
    }

    public String number(float value) {
        return Numbers.shortest(value);
    }

    public String seconds(float value) {
        return number(value);
    }

    /** A string literal. Letters of any script stay as they are. */
    public String quote(String text) {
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
    public String escape(String character) {
        return character
                .chars()
                .mapToObj(unit -> String.format(Locale.ROOT, "\\u%04x", unit))
                .collect(Collectors.joining());
    }

    public static String escapeBytes(String character, String format) {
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

    public final CodeFragment array(List<CodeFragment> elements) {
        return CodeFragment.call(syntax.arrayStart(), elements, syntax.arrayEnd());
    }

    /** How many variables a function may have before it must do without them. */
    public int maxVariables() {
        return Integer.MAX_VALUE;
    }

    /** Whether a function is too large for the compiler unless each track has a block of its own. */
    public boolean needsBlocks(int variables, AnimationSpec animation) {
        return false;
    }

    public void inBlock(PrintContext context, CodeWriter out, Runnable statements) {
        out.open(syntax.blockStart());
        statements.run();
        out.close(syntax.blockEnd());
    }

    /** Writes the top of a file that must import what it uses. */
    public void prologue(CodeWriter out, List<String> imports) {}

    /** The same for a dialect that needs the module's name there. */
    public void prologue(CodeWriter out, String module, List<String> imports) {
        prologue(out, imports);
    }

    /** Writes what precedes the helpers and functions, and returns how deep the rest is indented. */
    public abstract int openModule(CodeWriter out, String module);

    /** Gives the user's name to a module that else goes by its file alone. */
    public void nameModule(CodeWriter out, String module, List<String> members) {}

    /** Whether a module of that name would be in the way of a keyword or of something that the code uses. */
    public boolean reserves(String module) {
        return Identifiers.isReserved(module)
                || helpers.mentions(module)
                || List.of("Nodes", PlaySyntax.EVENTS, PlaySyntax.RESET).contains(module);
    }

    public abstract void closeModule(CodeWriter out, String module, List<String> functions);

    /** Writes the head of a function that only the file itself calls. {@code table} holds it, if the language needs that. */
    public void openBuilder(CodeWriter out, String table, String result, String name, List<Argument> arguments) {
        openFunction(out, table, result, name, arguments);
    }

    /** Writes a function's head, and leaves the writer indented. {@code result} is its C++ type. */
    public abstract void openFunction(
            CodeWriter out, String module, String result, String name, List<Argument> arguments);
}
