package dev.kinora.editor.formats.code.printing;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns the user's names into identifiers, each used once, that are safe in all the languages alike. */
public final class Identifiers {
    public static final String ROOT = "root";
    public static final String GIVEN = "given";
    public static final String NODES = "nodes";
    public static final String PLAYBACK = "playback";
    public static final String ON_EVENT = "onEvent";
    public static final String PICTURES = "pictures";
    public static final String SOUNDS = "sounds";

    /** The node that a callback is given. */
    public static final String TARGET = "target";

    /** Keywords, the lower-case macros of common platforms, and the globals that printed code relies on. */
    private static final Set<String> RESERVED = Arrays.stream(
                    HelperFunctions.resource("reserved-words.txt").split("\\s+"))
            .collect(Collectors.toUnmodifiableSet());

    private static final Pattern PLAIN = Pattern.compile("[a-z][A-Za-z0-9]*+(_[A-Za-z0-9]++){0,9}");
    private static final Pattern WORD = Pattern.compile("[A-Za-z0-9]+");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();
    private final HelperFunctions helpers;

    public Identifiers(HelperFunctions helpers) {
        this.helpers = helpers;
    }

    /**
     * Claims an identifier for a name: the name itself if it is valid, else its Latin words, with {@code kind} added
     * where they are missing or reserved.
     */
    public String claim(String name, String kind) {
        String wanted = PLAIN.matcher(name).matches() ? name : lowerFirst(capitalized(name));
        if (wanted.isEmpty() || Character.isDigit(wanted.charAt(0))) {
            wanted = kind + wanted;
        } else if (RESERVED.contains(wanted) || helpers.has(wanted)) {
            wanted += capitalized(kind);
        }
        String free = wanted;
        while (!taken.add(free)) {
            free = wanted + (lastNumbers.merge(wanted, 1, Integer::sum) + 1);
        }
        return free;
    }

    public static boolean isReserved(String word) {
        return RESERVED.contains(word);
    }

    /** Keeps an identifier that was claimed elsewhere from being given out. */
    public void reserve(String identifier) {
        taken.add(identifier);
    }

    /** The Latin words of a name run together, each with a capital: "fade in 2" gives {@code FadeIn2}. */
    public static String capitalized(String name) {
        return WORD.matcher(Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("\\p{M}", ""))
                .results()
                .map(MatchResult::group)
                .map(word -> word.equals(word.toUpperCase(Locale.ROOT)) ? word.toLowerCase(Locale.ROOT) : word)
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
    }

    public static String lowerFirst(String word) {
        return word.isEmpty() ? word : Character.toLowerCase(word.charAt(0)) + word.substring(1);
    }
}
