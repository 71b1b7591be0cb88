package dev.kinora.editor.formats;

import dev.kinora.internal.spec.Field;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** The words for the options and notes of all formats, from this package's {@code text.properties}. */
public final class ExportWords {
    private ExportWords() {}

    /** A few words to stand beside the option's control. */
    public static String label(Field<?> option, Locale locale) {
        return get("option." + option.name(), locale);
    }

    /** A sentence for a tooltip or {@code --help}. */
    public static String help(Field<?> option, Locale locale) {
        return get("option." + option.name() + ".help", locale);
    }

    static String get(String key, Locale locale, Object... details) {
        ResourceBundle words = ResourceBundle.getBundle(ExportWords.class.getPackageName() + ".text", locale);
        return new MessageFormat(words.getString(key), locale).format(details);
    }
}
