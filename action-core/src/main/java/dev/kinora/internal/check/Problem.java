package dev.kinora.internal.check;

import dev.kinora.internal.text.Wording;
import java.util.List;
import java.util.Locale;

/**
 * One error or warning.
 *
 * @param details the names and numbers that the rule's wording mentions
 * @param nearName the name that a mistyped one was probably meant to be, or the empty string
 * @param action the in-memory id of the very action at fault, or {@link Location#NO_BLOCK}
 * @param otherAction that of a second one which takes part in the fault, or {@link Location#NO_BLOCK}
 */
public record Problem(
        Rule rule, Location location, List<String> details, String nearName, long action, long otherAction) {
    private static final Wording WORDING = new Wording("dev.kinora.internal.check.problems");
    private static final int LONGEST_DETAIL = 300;

    public static Problem of(Rule rule, Location location, String... details) {
        return new Problem(rule, location, List.of(details), "", Location.NO_BLOCK, Location.NO_BLOCK);
    }

    public boolean isError() {
        return rule.isError();
    }

    /** What is wrong, or what will really happen. */
    public String message(Locale locale) {
        String cause = words(rule.code(), details, locale);
        return nearName.isEmpty() ? cause : cause + words("near-name", List.of(nearName), locale);
    }

    /** The way out, or the empty string if the message says it all. */
    public String advice(Locale locale) {
        return nearName.isEmpty() ? words(rule.code() + ".advice", details, locale) : "";
    }

    private static String words(String key, List<String> details, Locale locale) {

        Object[] shown = details.stream()
                .map(detail -> detail.length() > LONGEST_DETAIL ? detail.substring(0, LONGEST_DETAIL) + "..." : detail)
                .toArray();
        return WORDING.has(key) ? WORDING.get(locale, key, shown) : "";
    }
}
