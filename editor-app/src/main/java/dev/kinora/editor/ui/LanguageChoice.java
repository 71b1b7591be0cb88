package dev.kinora.editor.ui;

import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Settings;
import dev.kinora.internal.text.Texts;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The editor's language. The choice is applied as the default locale, since JavaFX's own controls read that. */
enum LanguageChoice {
    SYSTEM,
    ENGLISH,
    CHINESE;

    static final String COMMAND_PREFIX = "language.";

    private static final String SETTING = "language";
    private static final Texts TEXT = Texts.of(LanguageChoice.class);

    /** The choice that was last made. */
    static LanguageChoice chosen(Settings settings) {
        String saved = settings.text(SETTING).orElse("");
        return Stream.of(values())
                .filter(language -> language.key().equals(saved))
                .findFirst()
                .orElse(SYSTEM);
    }

    /** Adds a command for each language. Panels read their texts once, so a change applies from the next start. */
    static void addTo(EditorState state, Settings settings) {
        ObjectProperty<LanguageChoice> choice = new SimpleObjectProperty<>(chosen(settings));
        for (LanguageChoice language : values()) {
            String id = COMMAND_PREFIX + language.key();
            state.commands()
                    .add(id, TEXT.get(id), CommandMenu.VIEW, 100)
                    .checkedWhen(choice.isEqualTo(language))
                    .does(() -> {
                        choice.set(language);
                        settings.set(SETTING, language.key());
                        settings.save();
                        state.notice(TEXT.in(language.locale()).get("language.chosen"));
                    });
        }
    }

    Locale locale() {
        // The property still names the system's language once the default locale has been changed.
        boolean chinese = this == SYSTEM ? "zh".equals(System.getProperty("user.language")) : this == CHINESE;
        return chinese ? Locale.SIMPLIFIED_CHINESE : Locale.ENGLISH;
    }

    private String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
