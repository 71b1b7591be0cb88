package dev.kinora.editor.formats.code.reading.syntax;

import java.text.MessageFormat;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;

/** Gathers the notes of one reading. A note's code is also the key of its words. */
public final class CodeNotes {
    private static final int LONGEST_QUOTE = 80;

    private final ResourceBundle words;
    private final Map<String, CodeNote> notes = new LinkedHashMap<>();
    private final Map<String, MessageFormat> formats = new HashMap<>();

    public CodeNotes(Locale locale) {
        words = ResourceBundle.getBundle(
                CodeNotes.class.getPackageName() + ".text",
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    public void add(int line, String code, Object... details) {
        keep(note(line, code, details));
    }

    public void addAll(List<CodeNote> others) {
        others.forEach(this::keep);
    }

    /** A line in a loop or in a called function is read more than once. */
    private void keep(CodeNote note) {
        notes.putIfAbsent(note.line() + " " + note.cause(), note);
    }

    public CodeRefusal refusal(int line, String code, Object... details) {
        return new CodeRefusal(note(line, code, details));
    }

    private CodeNote note(int line, String code, Object... details) {
        Object[] quotes = Arrays.stream(details).map(CodeNotes::quote).toArray();
        return new CodeNote(
                line,
                code,
                formats.computeIfAbsent(code, key -> new MessageFormat(words.getString(key)))
                        .format(quotes));
    }

    public static String quote(Object detail) {
        String text = String.valueOf(detail);
        return text.codePointCount(0, text.length()) > LONGEST_QUOTE
                ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…"
                : text;
    }

    public List<CodeNote> list() {
        return notes.values().stream()
                .sorted(Comparator.comparingInt(CodeNote::line))
                .toList();
    }
}
