package dev.kinora.editor.ui;

import dev.kinora.editor.state.Command;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Fxml;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.internal.text.Texts;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The shortcut sheet, made from the commands, and the About card. */
final class HelpCommands {
    private static final Texts TEXT = Texts.of(HelpCommands.class);
    private static final int COLUMNS = 3;

    private HelpCommands() {}

    static void addTo(EditorState state, Overlay overlay) {
        Commands commands = state.commands();
        commands.add("help.shortcuts", TEXT.get("help.shortcuts"), CommandMenu.HELP, 20)
                .keys("F1", "Shift+Slash")
                .does(() -> overlay.showCentred(sheet(commands), () -> {}));
        commands.add("help.about", TEXT.get("help.about"), CommandMenu.HELP, 30)
                .does(() -> overlay.showCentred(about(), () -> {}));
    }

    private static Region sheet(Commands commands) {
        List<VBox> columns = Stream.generate(() -> new VBox(2)).limit(COLUMNS).toList();
        for (CommandMenu menu : CommandMenu.values()) {
            List<Node> rows = commands.all().stream()
                    .filter(command -> command.menu() == menu && !command.keys().isEmpty())
                    .sorted(Comparator.comparingInt(Command::group))
                    .map(HelpCommands::row)
                    .toList();
            if (!rows.isEmpty()) {
                VBox shortest = Collections.min(
                        columns,
                        Comparator.comparingInt(column -> column.getChildren().size()));
                shortest.getChildren()
                        .add(Styled.label(TEXT.get("menu." + menu.name().toLowerCase(Locale.ROOT)), "section-title"));
                shortest.getChildren().addAll(rows);
            }
        }
        Fxml parts = Fxml.load(HelpCommands.class, "shortcuts.fxml");
        parts.<HBox>get("table").getChildren().addAll(columns);
        return parts.get("card");
    }

    private static Node row(Command command) {
        Label key = Styled.label(CommandControls.keyText(command.keys().get(0)), "key");
        return Styled.row(16, new Label(command.label().replace("…", "")), Styled.spacer(), key);
    }

    private static Region about() {
        String version =
                Objects.requireNonNullElse(HelpCommands.class.getPackage().getImplementationVersion(), "");
        Fxml parts = Fxml.load(HelpCommands.class, "about.fxml");
        parts.<Label>get("title").setText(TEXT.get("about.title", version));
        return parts.get("card");
    }
}
