package dev.kinora.editor.formats.code.reading;

import dev.kinora.editor.edit.document.UnusedNames;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Hands out names, each once. */
final class UniqueNames {
    private final Set<String> taken = new HashSet<>();
    private final Map<String, String> lastGiven = new HashMap<>();

    String claim(String wanted) {
        String free = UnusedNames.unique(lastGiven.getOrDefault(wanted, wanted), taken::contains);
        taken.add(free);
        lastGiven.put(wanted, free);
        return free;
    }
}
