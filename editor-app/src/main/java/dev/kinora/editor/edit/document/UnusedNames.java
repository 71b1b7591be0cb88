package dev.kinora.editor.edit.document;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds names that are not yet taken. */
public final class UnusedNames {
    private static final Pattern NUMBERED = Pattern.compile("(.*?)(\\d{1,9})");

    private final Set<String> claimed = new HashSet<>();
    private final Map<String, String> lastClaimed = new HashMap<>();

    /** Like {@link #unique}, among the names that this object has given out. */
    public String claim(String wanted) {
        String free = unique(lastClaimed.getOrDefault(wanted, wanted), claimed::contains);
        claimed.add(free);
        lastClaimed.put(wanted, free);
        return free;
    }

    /** Returns {@code wanted} if it is free, else the next free one in its series: {@code coin2}, then {@code coin3}. */
    public static String unique(String wanted, Predicate<String> taken) {
        if (!taken.test(wanted)) {
            return wanted;
        }
        Matcher numbered = NUMBERED.matcher(wanted);
        String stem = numbered.matches() ? numbered.group(1) : wanted;
        long number = numbered.matches() ? Long.parseLong(numbered.group(2)) + 1 : 2;
        while (taken.test(stem + number)) {
            number++;
        }
        return stem + number;
    }
}
