package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Fields;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names a constant for each event, alike in all the languages. */
public final class EventConstants {
    /** The macros of the C library and of the platforms that a game includes, which would replace a constant's name. */
    private static final Set<String> MACROS =
            Arrays.stream(HelperFunctions.resource("macros.txt").split("\\s+")).collect(Collectors.toUnmodifiableSet());

    private static final Pattern MACRO_FAMILY =
            Pattern.compile("(?:AX|CC|GL|GLFW|M|FLT|DBL|FP|LC|WM|VK|SW|MB|ERROR|SEEK|MATH)_.*"
                    + "|(?:U?INT\\d*|U?L?LONG|U?SHRT|U?CHAR|SIZE|RAND|PATH|NAME|LINE)_(?:MIN|MAX)");

    private EventConstants() {}

    /** The name of each event and {@code ActionFloat} by its constant, in the order of the names. */
    public static Map<String, String> of(List<AnimationSpec> animations) {
        Map<String, String> constants = new LinkedHashMap<>();
        Map<String, Integer> lastNumbers = new HashMap<>();
        // Sorted, so that moving blocks about never gives a constant to another event.
        animations.stream()
                .flatMap(animation -> ResolvedAction.allOf(animation).stream())
                .filter(action -> action.spec.has(Fields.NAME))
                .map(action -> action.spec.get(Fields.NAME))
                .distinct()
                .sorted()
                .forEach(name -> {
                    String wanted = constantFor(name);
                    String free = wanted;
                    while (constants.putIfAbsent(free, name) != null) {
                        free = wanted + "_" + (lastNumbers.merge(wanted, 1, Integer::sum) + 1);
                    }
                });
        return constants;
    }

    private static String constantFor(String name) {
        String words = Identifiers.capitalized(name)
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_")
                .toUpperCase(Locale.ROOT);
        if (words.isEmpty() || Character.isDigit(words.charAt(0))) {
            return words.isEmpty() ? "EVENT" : "EVENT_" + words;
        }
        return MACROS.contains(words) || MACRO_FAMILY.matcher(words).matches() ? words + "_EVENT" : words;
    }
}
