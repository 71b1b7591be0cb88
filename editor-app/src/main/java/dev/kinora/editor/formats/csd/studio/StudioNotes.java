package dev.kinora.editor.formats.csd.studio;

import dev.kinora.editor.formats.ImportNote;
import java.text.MessageFormat;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;

/** Gathers the import report. A note's code is also the key of its words. */
public final class StudioNotes {
    private static final int LONGEST_QUOTE = 300;

    private final ResourceBundle words;
    private final Set<ImportNote> notes = new LinkedHashSet<>();
    private final Map<String, MessageFormat> formats = new HashMap<>();

    public StudioNotes(Locale locale) {
        words = ResourceBundle.getBundle(
                StudioNotes.class.getPackageName() + ".text",
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    /** Notes something of the node with that id, or of no one node if it is empty. */
    public void add(String node, XmlElement at, String code, Object... details) {
        Object[] quotes = Arrays.stream(details).map(StudioNotes::quote).toArray();
        String cause = formats.computeIfAbsent(code, key -> new MessageFormat(words.getString(key)))
                .format(quotes);
        notes.add(new ImportNote(at.file(), at.line(), node, code, cause));
    }

    static String quote(Object detail) {
        String text = String.valueOf(detail);
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
    }

    public List<ImportNote> list() {
        return List.copyOf(notes);
    }
}
