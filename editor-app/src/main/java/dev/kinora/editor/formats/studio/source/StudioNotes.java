package dev.kinora.editor.formats.studio.source;

import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers the import report. A note's code is also the key of its words. */
public final class StudioNotes {
    static final Texts TEXT = Texts.of(StudioNotes.class);
    private static final int LONGEST_QUOTE = 300;

    private final Set<Message> notes = new LinkedHashSet<>();

    /** Notes something of the node with that id, or of no one node if it is empty. */
    public void add(String node, StudioElement at, String code, Object... details) {
        Object[] quotes = Arrays.stream(details).map(StudioNotes::quote).toArray();
        Message note = TEXT.warning(code, quotes).at(at.place());
        notes.add(node.isEmpty() ? note : note.onNode(node));
    }

    static String quote(Object detail) {
        String text = String.valueOf(detail);
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
    }

    public List<Message> list() {
        return List.copyOf(notes);
    }
}
