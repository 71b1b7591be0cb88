package dev.kinora.internal.text;

import java.text.MessageFormat;
import java.util.Arrays;
import java.util.Locale;
import java.util.ResourceBundle;

/**
 * The messages of one resource bundle, which are {@link MessageFormat} patterns. A language that the bundle lacks gives
 * English, whatever the default locale.
 */
public record Wording(String bundle) {
    /** Details are quoted as they are, so a number reads the same in every language. */
    public String get(Locale locale, String key, Object... details) {
        return MessageFormat.format(
                in(locale).getString(key),
                Arrays.stream(details).map(String::valueOf).toArray());
    }

    public boolean has(String key) {
        return in(Locale.ROOT).containsKey(key);
    }

    public ResourceBundle in(Locale locale) {
        ResourceBundle found = ResourceBundle.getBundle(bundle, locale);
        // getBundle falls back to the default locale first, and a named module may not turn that off with a Control.
        return found.getLocale().getLanguage().equals(locale.getLanguage())
                ? found
                : ResourceBundle.getBundle(bundle, Locale.ROOT);
    }
}
