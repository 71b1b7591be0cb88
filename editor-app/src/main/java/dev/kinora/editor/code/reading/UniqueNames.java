package dev.kinora.editor.code.reading;

import dev.kinora.editor.edit.document.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Hands out names, each once. */
final class UniqueNames {
    private final Set<String> taken = new HashSet<>();
    private final Map<String, String> lastGiven = new HashMap<>();

    String claim(String wanted) {
        String free = Names.unique(lastGiven.getOrDefault(wanted, wanted), taken::contains);
        taken.add(free);
        lastGiven.put(wanted, free);
        return free;
    }
}
