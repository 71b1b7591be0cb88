package dev.kinora.editor.formats.code.reading.syntax;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names that mean the same in all the languages, and the names that the reader makes of the code's. */
public final class CodeNames {
    public static final Set<String> SELVES = Set.of("this", "self");
    public static final Set<String> NULLS = Set.of("nil", "null", "NULL", "nullptr", "undefined");
    public static final Set<String> ENGINE_NAMESPACES = Set.of("cc", "ax", "cocos2d", "axmol");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

    private CodeNames() {}

    /** The words of a name or path run together: {@code home.x} gives {@code homeX}. */
    public static String identifier(String name) {
        StringBuilder words = new StringBuilder();
        for (Matcher word = WORD.matcher(CodeNotes.quote(name)); word.find(); ) {
            String text = word.group();
            words.append(words.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1));
        }
        return words.toString();
    }
}
