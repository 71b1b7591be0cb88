package dev.kinora.editor.ui;

import dev.kinora.editor.state.Command;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.files.FileCommands;
import dev.kinora.editor.ui.files.Samples;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Typing;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Makes the menu bar from the commands, so that none can be left out of it. */
final class Menus {
    private static final Texts TEXT = Texts.of(Menus.class);

    /** The titles of the submenus that stand where their commands would, by what the ids of those start with. */
    private static final Map<String, String> GATHERED = Map.of(
            Commands.BURST_PREFIX,
            "menu.bursts",
            Commands.EFFECT_PREFIX,
            "menu.effects",
            Commands.MOTION_PREFIX,
            "menu.motion",
            "node.order.",
            "menu.order",
            PanelCommands.PREFIX,
            "menu.panels",
            "node.align.",
            "menu.align",
            "graph.key.",
            "menu.keys",
            "stage.nudge",
            "menu.nudge");

    /** The prefixes of the commands whose submenus have a place of their own. */
    private static final List<String> PLACED_APART =
            List.of(LanguageChoice.COMMAND_PREFIX, Commands.SCREEN_PREFIX, FileCommands.NEW_FOR);

    private Menus() {}

    static void fill(MenuBar bar, EditorState state, FileCommands files) {
        for (CommandMenu which : CommandMenu.values()) {
            String name = which.name().toLowerCase(Locale.ROOT);
            Menu menu = new Menu(TEXT.get("menu." + name));
            menu.setId("menu-" + name);
            // Items are made each time the menu opens, so they are up to date. They lose their accelerators when it
            // closes, so that a key runs its command only through KeyRouter.
            MenuItem keepsMenuEnabled = new MenuItem();
            menu.getItems().add(keepsMenuEnabled);
            menu.setOnShowing(event -> {
                Typing.end(bar.getScene());
                menu.getItems().setAll(items(which, state, files));
            });
            menu.setOnHidden(event -> dropAccelerators(menu));
            bar.getMenus().add(menu);
        }
    }

    private static void dropAccelerators(MenuItem item) {
        item.setAccelerator(null);
        if (item instanceof Menu menu) {
            menu.getItems().forEach(Menus::dropAccelerators);
        }
    }

    private static List<MenuItem> items(CommandMenu menu, EditorState state, FileCommands files) {
        List<Command> commands = state.commands().all().stream()
                .filter(command ->
                        command.menu() == menu && PLACED_APART.stream().noneMatch(command.id()::startsWith))
                .sorted(Comparator.comparingInt(Command::group))
                .toList();
        List<MenuItem> items = new ArrayList<>();
        Set<String> gathered = new HashSet<>();
        for (int i = 0; i < commands.size(); i++) {
            if (i > 0 && commands.get(i).group() != commands.get(i - 1).group()) {
                items.add(new SeparatorMenuItem());
            }
            String id = commands.get(i).id();
            String prefix = GATHERED.keySet().stream()
                    .filter(id::startsWith)
                    .findFirst()
                    .orElse(null);
            if (prefix == null) {
                items.add(CommandControls.menuItem(state, id));
            } else if (gathered.add(prefix)) {
                items.add(commandsOf(Objects.requireNonNull(GATHERED.get(prefix)), prefix, state));
            }
            if (id.equals(FileCommands.NEW)) {
                items.add(commandsOf("menu.newFor", FileCommands.NEW_FOR, state));
            }
            if (id.equals(FileCommands.OPEN)) {
                items.add(submenu("menu.recent", files.recent(), Path::toString, files::open));
                items.add(
                        submenu("menu.samples", Samples.NAMES, name -> TEXT.get("sample." + name), files::openSample));
            }
        }
        if (menu == CommandMenu.VIEW) {
            items.add(commandsOf("menu.screen", Commands.SCREEN_PREFIX, state));
            items.add(languages(state));
        }
        return items;
    }

    /** A submenu of the commands whose ids start alike. */
    private static Menu commandsOf(String key, String prefix, EditorState state) {
        Menu menu = new Menu(TEXT.get(key));
        menu.setId(key.replace('.', '-'));
        state.commands().all().stream()
                .filter(command -> command.id().startsWith(prefix))
                .forEach(command -> menu.getItems().add(CommandControls.menuItem(state, command.id())));
        return menu;
    }

    private static Menu languages(EditorState state) {
        Menu menu = commandsOf("menu.language", LanguageChoice.COMMAND_PREFIX, state);
        MenuItem note = new MenuItem(TEXT.get("language.later"));
        note.setDisable(true);
        menu.getItems().addAll(new SeparatorMenuItem(), note);
        return menu;
    }

    private static <T> Menu submenu(String key, List<T> choices, Function<T, String> title, Consumer<T> choose) {
        Menu menu = new Menu(TEXT.get(key));
        menu.setId(key.replace('.', '-'));
        menu.setDisable(choices.isEmpty());
        for (T choice : choices) {
            menu.getItems().add(Controls.item(new MenuItem(title.apply(choice)), () -> choose.accept(choice)));
        }
        return menu;
    }
}
