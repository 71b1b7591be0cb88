package dev.kinora.editor.ui.kit;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Searches names, ignoring case, spaces, hyphens and the difference between full-width and half-width letters. */
public final class NameSearch {
    private static final int NO_MATCH = Integer.MAX_VALUE;

    private static final Pattern SEPARATOR = Pattern.compile("[\\s,_-]");

    private NameSearch() {}

    /** The things that match: exact names first, then prefixes, then other matches. A blank text matches all. */
    public static <T> List<T> rank(String typed, List<T> things, Function<T, List<String>> names) {
        ToIntFunction<T> distance = thing -> names.apply(thing).stream()
                .mapToInt(name -> distance(typed, name))
                .min()
                .orElse(NO_MATCH);
        return things.stream()
                .filter(thing -> distance.applyAsInt(thing) != NO_MATCH)
                .sorted(Comparator.comparingInt(distance))
                .toList();
    }

    public static boolean matches(String typed, String name) {
        return distance(typed, name) != NO_MATCH;
    }

    private static int distance(String typed, String name) {
        String wanted = plain(typed);
        String offered = plain(name);
        if (wanted.isEmpty() || offered.equals(wanted)) {
            return 0;
        }
        if (offered.startsWith(wanted)) {
            return 1;
        }
        return Stream.of(typed.split("(?U)\\s+")).allMatch(word -> offered.contains(plain(word))) ? 2 : NO_MATCH;
    }

    private static String plain(String text) {
        return SEPARATOR
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
                .replaceAll("");
    }
}
