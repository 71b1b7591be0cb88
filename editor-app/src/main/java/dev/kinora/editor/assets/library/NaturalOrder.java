package dev.kinora.editor.assets.library;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Sorts names as people count: {@code walk_2} before {@code walk_10}, whatever the case. */
final class NaturalOrder {
    private static final Pattern DIGITS = Pattern.compile("\\d++");
    private static final int WIDTH = 20;

    private NaturalOrder() {}

    static <T> List<T> sorted(Collection<T> things, Function<T, String> name) {
        return things.stream()
                .map(thing -> Map.entry(key(name.apply(thing)), thing))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    private static String key(String name) {
        return DIGITS.matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(number ->
                        "0".repeat(Math.max(0, WIDTH - number.group().length())) + number.group());
    }
}
