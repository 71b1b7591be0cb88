package dev.kinora.editor.ui;

import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Settings;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.internal.text.Texts;
import java.util.Locale;
import javafx.application.Application;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.Scene;

/** Applies the theme to the window, and switches it. */
final class Appearance {
    private final ObservableValue<Theme> theme;

    Appearance(Scene scene, Settings settings, Commands commands) {
        BooleanProperty light = settings.remembered("theme.light", false);
        theme = light.map(on -> on ? Theme.LIGHT : Theme.DARK);
        commands.add("view.lightTheme", Texts.of(Appearance.class).get("view.lightTheme"), CommandMenu.VIEW, 90)
                .toggles(light);

        ObservableList<String> sheets = scene.getStylesheets();
        Application.setUserAgentStylesheet(BaseThemes.addressOf(theme.getValue()));
        sheets.addAll(theme.getValue().stylesheet(), sheet("editor.css"));
        if (Locale.getDefault().getLanguage().equals(Locale.CHINESE.getLanguage())) {
            sheets.add(sheet("tall-text.css"));
        }
        if (!Platform.isSupported(ConditionalFeature.TRANSPARENT_WINDOW)) {
            sheets.add(sheet("opaque-popups.css"));
        }
        theme.addListener((property, before, now) -> {
            Application.setUserAgentStylesheet(BaseThemes.addressOf(now));
            sheets.set(0, now.stylesheet());
        });
    }

    private static String sheet(String name) {
        return Appearance.class.getResource(name).toString();
    }

    ObservableValue<Theme> theme() {
        return theme;
    }
}
