package dev.kinora.internal.check;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/**
 * One error or warning.
 *
 * @param details the names and numbers that the rule's wording mentions
 */
public record Problem(Rule rule, Location location, List<String> details) {
    private static final String WORDING = "dev.kinora.internal.check.problems";

    public static Problem of(Rule rule, Location location, String... details) {
        return new Problem(rule, location, List.of(details));
    }

    public boolean isError() {
        return rule.isError();
    }

    /** What is wrong, or what will really happen. */
    public String message(Locale locale) {
        return words(rule.code(), locale);
    }

    /** The way out, or the empty string if the message says it all. */
    public String advice(Locale locale) {
        return words(rule.code() + ".advice", locale);
    }

    private String words(String key, Locale locale) {
        ResourceBundle wording = ResourceBundle.getBundle(WORDING, locale);
        return wording.containsKey(key)
                ? new MessageFormat(wording.getString(key), locale).format(details.toArray())
                : "";
    }
}
