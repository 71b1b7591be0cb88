package dev.kinora.editor.ui.kit;

import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import dev.kinora.internal.text.Vocabulary;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What the inspector calls actions, curves, fields and kinds, so that messages and fixes call them the same. */
public enum InspectorNames implements Vocabulary {
    VOCABULARY;

    private static final Texts TEXT = Texts.of(InspectorNames.class);

    /** A message that shows JSON keeps its straight quotes. */
    private static final Pattern JSON_KEY = Pattern.compile("\"\\w+\": ");

    /** A message as the editor shows it. */
    public static String text(Message message) {
        return message.text(Locale.getDefault(), VOCABULARY);
    }

    public static String advice(Message message) {
        return message.wayOut() == null ? "" : text(message.wayOut());
    }

    @Override
    public Optional<String> title(String name) {
        return find("action." + name)
                .or(() -> CurveType.named(name).map(curve -> ActionStyle.curveTitle(name)))
                .or(() -> find("field." + name));
    }

    @Override
    public Optional<String> kindTitle(String name) {
        return find("kind." + name);
    }

    @Override
    public String requote(String pattern) {
        return JSON_KEY.matcher(pattern).find() ? pattern : pattern.replaceAll("\"([^\"]*)\"", "“$1”");
    }

    private static Optional<String> find(String key) {
        return TEXT.has(key) ? Optional.of(TEXT.get(key)) : Optional.empty();
    }
}
