package dev.kinora.editor.formats.code.reading.library;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds the tables in which several names mean one thing. */
public final class Synonyms {
    private Synonyms() {}

    /** Maps each of a row's words to its first. */
    public static Map<String, String> of(String... rows) {
        Map<String, String> meanings = new HashMap<>();
        for (String row : rows) {
            List<String> words = List.of(row.split(" "));
            words.forEach(word -> meanings.put(word, words.get(0)));
        }
        return Map.copyOf(meanings);
    }
}
