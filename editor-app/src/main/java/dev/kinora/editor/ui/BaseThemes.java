package dev.kinora.editor.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.kinora.editor.ui.kit.Theme;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.Stylesheet;

/**
 * The AtlantaFX themes without their rules for controls that the editor does not have. Those are half of all, and
 * JavaFX would try them whenever it styles a new kind of node. The build runs this class, which writes the themes.
 */
final class BaseThemes {
    /** By style class. Take a control off this list before you use it. */
    static final List<String> UNUSED_CONTROLS = List.of(
            "accordion",
            "breadcrumbs",
            "calendar",
            "card",
            "chart",
            "color-palette",
            "color-picker",
            "custom-color-dialog",
            "date-picker",
            "html-editor",
            "message",
            "modal-box",
            "modal-pane",
            "notification",
            "pagination",
            "popover",
            "progress-indicator",
            "radio-button",
            "ring-progress-indicator",
            "spinner",
            "split-menu-button",
            "table-view",
            "tile",
            "titled-pane",
            "toggle-switch",
            "tool-bar",
            "tree-table-view");

    private BaseThemes() {}

    /** Takes the root folder of the compiled classes. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0], BaseThemes.class.getPackageName().replace('.', '/'));
        write(new PrimerDark().getUserAgentStylesheet(), folder.resolve(fileOf(Theme.DARK)));
        write(new PrimerLight().getUserAgentStylesheet(), folder.resolve(fileOf(Theme.LIGHT)));
    }

    /** The style sheet that a theme recolours. */
    static String addressOf(Theme theme) {
        return BaseThemes.class.getResource(fileOf(theme)).toString();
    }

    private static String fileOf(Theme theme) {
        return theme == Theme.DARK ? "base-dark.bss" : "base-light.bss";
    }

    private static void write(String resource, Path binary) throws IOException {
        Path text = Files.createTempFile("kinora-theme", ".css");
        try (InputStream in = PrimerDark.class.getResourceAsStream(resource)) {
            Files.writeString(text, withoutUnused(new String(in.readAllBytes(), StandardCharsets.UTF_8)));
            Stylesheet.convertToBinary(text.toFile(), binary.toFile());
        } finally {
            Files.delete(text);
        }
    }

    static String withoutUnused(String css) {
        Pattern unused = Pattern.compile("\\.(" + String.join("|", UNUSED_CONTROLS) + ")\\b");
        return Pattern.compile("([^{}]+)(\\{[^{}]*})")
                .matcher(css.replaceAll("(?s)/\\*.*?\\*/", ""))
                .results()
                .map(rule -> withoutSelectors(rule, unused))
                .collect(Collectors.joining());
    }

    private static String withoutSelectors(MatchResult rule, Pattern unused) {
        String selectors = Stream.of(rule.group(1).split(",", -1))
                .filter(unused.asPredicate().negate())
                .collect(Collectors.joining(","));
        return selectors.isEmpty() ? "" : selectors + rule.group(2);
    }
}
