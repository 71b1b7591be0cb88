package dev.kinora.internal.text;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.Supplier;

/** The words of one package, from the bundle {@code text.properties} in its folder. Patterns are {@link MessageFormat}'s. */
public final class Texts {
    /** What the bundles call {@code Ctrl+}. */
    private static final String SHORTCUT_KEY = System.getProperty("os.name").startsWith("Mac") ? "Cmd+" : "Ctrl+";

    private final Wording wording;
    private final Supplier<Locale> locale;

    private Texts(Wording wording, Supplier<Locale> locale) {
        this.wording = wording;
        this.locale = locale;
    }

    /** The words of the nearest package that holds {@code member} and has some, in the language of the default locale. */
    public static Texts of(Class<?> member) {
        String holder = member.getPackageName();
        while (member.getResource("/" + holder.replace('.', '/') + "/text.properties") == null) {
            holder = holder.substring(0, holder.lastIndexOf('.'));
        }
        return new Texts(new Wording(holder + ".text"), Locale::getDefault);
    }

    /** The same words in one fixed language. */
    public Texts in(Locale language) {
        return new Texts(wording, () -> language);
    }

    public String get(String key, Object... arguments) {
        String pattern = bundle().getString(key).replace("Ctrl+", SHORTCUT_KEY);
        return arguments.length == 0 ? pattern : MessageFormat.format(pattern, arguments);
    }

    public boolean has(String key) {
        return wording.has(key);
    }

    /** For FXML. */
    public ResourceBundle bundle() {
        return wording.in(locale.get());
    }
}
