package dev.kinora.editor.ui.kit;

import java.text.MessageFormat;
import java.util.ResourceBundle;

/** The words of one package, from the bundle {@code text.properties} in its folder. Patterns are {@link MessageFormat}'s. */
public final class Texts {
    /** What the bundles call {@code Ctrl+}. */
    private static final String SHORTCUT_KEY = System.getProperty("os.name").startsWith("Mac") ? "Cmd+" : "Ctrl+";

    private final ResourceBundle bundle;

    private Texts(ResourceBundle bundle) {
        this.bundle = bundle;
    }

    /** The words of the package that holds {@code member}. */
    public static Texts of(Class<?> member) {
        return new Texts(ResourceBundle.getBundle(member.getPackageName() + ".text"));
    }

    public String get(String key, Object... arguments) {
        String pattern = bundle.getString(key).replace("Ctrl+", SHORTCUT_KEY);
        return arguments.length == 0 ? pattern : MessageFormat.format(pattern, arguments);
    }

    public boolean has(String key) {
        return bundle.containsKey(key);
    }

    /** For FXML. */
    public ResourceBundle bundle() {
        return bundle;
    }
}
