package dev.kinora.editor.ui.kit;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.state.Command;
import dev.kinora.editor.state.EditorState;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.value.ObservableBooleanValue;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;

/** Buttons and menu items that only forward to a command, and show its label, key and state. */
public final class CommandControls {
    private static final Duration TOOLTIP_DELAY = Duration.millis(400);

    private CommandControls() {}

    /** A flat button with the command's icon, pressed in while the command is checked. Its id is the command's, with dashes. */
    public static ButtonBase iconButton(EditorState state, String id) {
        return flatButton(state, id, "");
    }

    public static ButtonBase flatButton(EditorState state, String id, String text) {
        return Styled.as(textButton(state, id, text), Styles.FLAT, "tool");
    }

    /** A button with the command's icon, if it has one, and a text of its own. */
    public static ButtonBase textButton(EditorState state, String id, String text) {
        Command command = state.commands().get(id);
        ButtonBase button =
                command.checked().<ButtonBase>map(CommandControls::toggle).orElseGet(Button::new);
        button.setText(text);
        if (!command.icon().isEmpty()) {
            button.setGraphic(Icons.of(command.icon()));
        }
        button.setMinWidth(Region.USE_PREF_SIZE);

        button.setAccessibleText(command.label());
        addTip(button, () -> labelWithKey(command));
        Refresher refresher = new Refresher(() -> button.setDisable(!command.isEnabled()));
        state.editing().changed().listen(refresher);
        refresher.run();
        return Controls.button(
                id.replace('.', '-'), button, () -> state.commands().run(id));
    }

    private static ToggleButton toggle(ObservableBooleanValue checked) {
        ToggleButton toggle = new ToggleButton() {
            /** The command decides whether the button is pressed in. */
            @Override
            public void fire() {
                fireEvent(new ActionEvent());
            }
        };
        toggle.selectedProperty().bind(checked);
        return toggle;
    }

    /** An item for a menu that is about to show: it has the command's present label and state. */
    public static MenuItem menuItem(EditorState state, String id) {
        Command command = state.commands().get(id);
        Runnable run = () -> state.commands().run(id);
        MenuItem item = command.checked()
                .map(checked -> Controls.checkItem(command.label(), checked.get(), run))
                .orElseGet(() -> Controls.item(new MenuItem(command.label()), run));
        item.setId("menu-" + id.replace('.', '-'));
        command.keys().stream().findFirst().map(KeyCombination::valueOf).ifPresent(item::setAccelerator);
        // A disabled command that can say why stays clickable, so that a click shows the reason.
        boolean enabled = command.isEnabled();
        item.setDisable(!enabled && command.whyDisabled().isEmpty());
        item.setStyle((enabled || item.isDisable()) ? "" : "-fx-opacity: 0.4;");
        return item;
    }

    /** Adds groups of commands to a menu's items, with a separator after whatever comes before each. */
    public static void addGroups(List<MenuItem> items, EditorState state, List<List<String>> groups) {
        for (List<String> group : groups) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            group.forEach(id -> items.add(menuItem(state, id)));
        }
    }

    public static ContextMenu contextMenu(EditorState state, List<List<String>> groups) {
        ContextMenu menu = new ContextMenu();
        addGroups(menu.getItems(), state, groups);
        return menu;
    }

    /**
     * Gives a node a tooltip once the pointer first comes to it. Each tooltip is a window that must be styled, which is
     * too slow for the many controls of a toolbar, a form or a list.
     */
    public static void addTip(Node node, Supplier<String> text) {
        node.setAccessibleHelp(text.get());
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, new EventHandler<>() {
            @Override
            public void handle(MouseEvent entered) {
                node.removeEventHandler(MouseEvent.MOUSE_ENTERED, this);
                Tooltip tooltip = tooltip("");
                tooltip.setOnShowing(showing -> tooltip.setText(text.get()));
                Tooltip.install(node, tooltip);
            }
        });
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setShowDelay(TOOLTIP_DELAY);
        tooltip.setShowDuration(Duration.INDEFINITE);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(360);
        return tooltip;
    }

    /** A key as this system spells it, such as {@code Ctrl+Z}. */
    public static String keyText(String combination) {
        return KeyCombination.valueOf(combination).getDisplayText();
    }

    private static String labelWithKey(Command command) {
        return command.keys().isEmpty()
                ? command.label()
                : command.label() + "  (" + keyText(command.keys().get(0)) + ")";
    }
}
