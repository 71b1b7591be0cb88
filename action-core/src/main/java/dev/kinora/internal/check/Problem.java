package dev.kinora.internal.check;

import dev.kinora.internal.text.Vocabulary;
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

    /** What is wrong, or what will really happen, in the file's names. */
    public String message(Locale locale) {
        return message(locale, Vocabulary.FILE);
    }

    public String message(Locale locale, Vocabulary vocabulary) {
        // A runaway has a message for each limit.
        String cause = words(rule == Rule.RUNAWAY ? details.get(1) : rule.code(), locale, vocabulary);
        return nearName.isEmpty() ? cause : cause + WORDING.get(locale, "near-name", shortened(nearName));
    }

    /** The way out in the file's names, or the empty string if the message says it all. */
    public String advice(Locale locale) {
        return advice(locale, Vocabulary.FILE);
    }

    public String advice(Locale locale, Vocabulary vocabulary) {
        return nearName.isEmpty() ? words(rule.code() + ".advice", locale, vocabulary) : "";
    }

    private String words(String key, Locale locale, Vocabulary vocabulary) {
        List<String> shown = details.stream().map(Problem::shortened).toList();
        return WORDING.has(key) ? WORDING.get(locale, vocabulary, key, shown) : "";
    }

    private static String shortened(String detail) {
        return detail.length() > LONGEST_DETAIL ? detail.substring(0, LONGEST_DETAIL) + "..." : detail;
    }
}
