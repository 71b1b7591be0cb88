package dev.kinora.editor.formats.code.reading.syntax;

import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Supplier;

/** Gathers the notes of one reading. A note's code is also the key of its words. */
public final class CodeNotes {
    private static final Texts TEXT = Texts.of(CodeNotes.class);
    private static final int LONGEST_QUOTE = 80;

    /** A set, because a line in a loop or in a called function is read more than once. */
    private Collection<Message> notes = new LinkedHashSet<>();

    public void add(int line, String code, Object... details) {
        notes.add(TEXT.warning(code, quoteAll(details)).onLine(line));
    }

    /** Adds a note that the report lists under a node. */
    public void addOn(String node, int line, String code, Object... details) {
        notes.add(TEXT.warning(code, quoteAll(details)).onLine(line).onNode(node));
    }

    /** Reads some code with its notes going to a list, for when it is not yet known whether they matter. */
    public <T> T divertedTo(List<Message> list, Supplier<T> reading) {
        Collection<Message> usual = notes;
        notes = list;
        T result = reading.get();
        notes = usual;
        return result;
    }

    public void addAll(List<Message> others) {
        notes.addAll(others);
    }

    public static ImportRefusal refusal(int line, String code, Object... details) {
        return new ImportRefusal(TEXT.error(code, quoteAll(details)).onLine(line));
    }

    private static Object[] quoteAll(Object[] details) {
        return Arrays.stream(details).map(CodeNotes::quote).toArray();
    }

    public static String quote(Object detail) {
        String text = String.valueOf(detail);
        return text.codePointCount(0, text.length()) > LONGEST_QUOTE
                ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…"
                : text;
    }

    public List<Message> list() {
        return notes.stream()
                .sorted(Comparator.comparingInt(note -> note.place().line()))
                .toList();
    }
}
