package dev.kinora.editor.ui.kit;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.Collectors;
import javafx.scene.paint.Color;

/** The editor's colours. Canvases ask for them here, and controls get the same ones through {@link #stylesheet()}. */
public enum Theme {
    DARK,
    LIGHT;

    /** Each role's colour in both themes, under the name that style sheets know it by. */
    @SuppressWarnings("ImmutableEnumChecker") // A Color is immutable.
    public enum Role {
        PANEL("-color-bg-default", "#1b1e26", "#ffffff"),
        /** Behind the stage and the lanes, and inside fields. */
        WELL("-color-bg-inset", "#13151b", "#eceef2"),
        /** Bars, headers and hovered rows. */
        RAISED("-color-bg-subtle", "#242833", "#f4f5f8"),
        POPUP("-color-bg-overlay", "#242833", "#ffffff"),
        BORDER("-color-border-default", "#343a49", "#cfd4dd"),
        /** Grid lines and the lines between rows. */
        FAINT_BORDER("-color-border-muted", "#282d39", "#e1e4ea"),
        TEXT("-color-fg-default", "#dfe3ec", "#1f242e"),
        MUTED_TEXT("-color-fg-muted", "#98a0b3", "#5a6375"),
        FAINT_TEXT("-color-fg-subtle", "#717a8e", "#7b8496"),
        /** Links, the playhead and the outline of what is selected. */
        ACCENT("-color-accent-fg", "#6cabff", "#1766d6"),
        /** The fill of a main button, under white text. */
        ACCENT_FILL("-color-accent-emphasis", "#2f74e0", "#1f6feb"),
        /** The wash over a selected row. */
        SELECTED("-color-accent-subtle", "#3f8cff2e", "#1f6feb1f"),
        WARNING("-color-warning-fg", "#f2b544", "#a86a00"),
        DANGER("-color-danger-fg", "#ff6b6b", "#d1242f"),
        SUCCESS("-color-success-fg", "#58d08a", "#1a7f45");

        private final String cssName;
        private final Color dark;
        private final Color light;

        Role(String cssName, String dark, String light) {
            this.cssName = cssName;
            this.dark = Color.web(dark);
            this.light = Color.web(light);
        }
    }

    public Color color(Role role) {
        return this == DARK ? role.dark : role.light;
    }

    /** The address of a style sheet that defines these colours. */
    public String stylesheet() {
        String css = Arrays.stream(Role.values())
                .map(role -> role.cssName + ":" + color(role).toString().replace("0x", "#") + ";")
                .collect(Collectors.joining("", ".root{", "}"));
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(StandardCharsets.UTF_8));
    }
}
