package dev.kinora.editor.formats;

import dev.kinora.internal.spec.Field;
import dev.kinora.internal.text.Wording;
import java.text.MessageFormat;
import java.util.Locale;

/** The words for the options and notes of all formats, from this package's {@code text.properties}. */
public final class ExportWords {
    private static final Wording WORDS = new Wording(ExportWords.class.getPackageName() + ".text");

    private ExportWords() {}

    /** The title of the format with that id, for one whose title is not just the name of a product. */
    public static String title(String format) {
        return get("format." + format, Locale.getDefault());
    }

    /** A few words to stand beside the option's control. */
    public static String label(Field<?> option, Locale locale) {
        return get("option." + option.name(), locale);
    }

    /** A sentence for a tooltip or {@code --help}. */
    public static String help(Field<?> option, Locale locale) {
        return get("option." + option.name() + ".help", locale);
    }

    static String get(String key, Locale locale, Object... details) {
        return new MessageFormat(WORDS.in(locale).getString(key), locale).format(details);
    }
}
