package dev.kinora.editor.files;

import dev.kinora.internal.text.Wording;
import java.util.Locale;

/** Why a file cannot be used, in the program's language, from this package's {@code causes.properties}. */
public final class Causes {
    private static final Wording WORDS = new Wording(Causes.class.getPackageName() + ".causes");

    private Causes() {}

    public static String of(String key, Object... details) {
        return WORDS.get(Locale.getDefault(), key, details);
    }
}
