package dev.kinora.editor.ui;

import dev.kinora.editor.state.Command;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.Prompt;
import dev.kinora.editor.ui.kit.Typing;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.ListView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TreeView;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** Runs the command for each key press, unless the focused control needs that key. */
final class KeyRouter {
    private static final Set<KeyCode> CONTROL_KEYS = EnumSet.of(
            KeyCode.SPACE,
            KeyCode.ENTER,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.HOME,
            KeyCode.END);
    private static final Set<KeyCode> TEXT_SHORTCUTS = EnumSet.of(
            KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X, KeyCode.Z, KeyCode.Y, KeyCode.BACK_SPACE, KeyCode.DELETE);

    private record Binding(KeyCombination keys, Command command) {}

    private final Scene scene;
    private final EditorState state;
    private final Overlay overlay;
    private final List<Binding> bindings;
    private boolean swallowTyped;
    private boolean composing;

    KeyRouter(Scene scene, EditorState state, Overlay overlay) {
        this.scene = scene;
        this.state = state;
        this.overlay = overlay;
        bindings = state.commands().all().stream()
                .sorted(Comparator.comparing(command -> command.keyPanel().isEmpty()))
                .flatMap(command ->
                        command.keys().stream().map(keys -> new Binding(KeyCombination.valueOf(keys), command)))
                .toList();

        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        scene.addEventFilter(KeyEvent.KEY_TYPED, this::typed);
        scene.addEventFilter(InputMethodEvent.INPUT_METHOD_TEXT_CHANGED, event -> {
            composing =
                    event.getComposed().stream().anyMatch(run -> !run.getText().isEmpty());
        });
        scene.focusOwnerProperty().addListener(focus -> composing = false);
        // Space is for playing. Without this, its release would also press the button that was clicked last.
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.SPACE && !overlay.isOpen() && !focusedControlNeeds(event)) {
                event.consume();
            }
        });
    }

    private void pressed(KeyEvent event) {
        swallowTyped = false;
        // Enter, Escape and the arrows choose among an input method's candidates, and must not also act on the card.
        if (composing) {
            event.consume();
            return;
        }
        // During a drag no command runs: the gesture handles Escape and the modifiers itself.
        if ((overlay.isOpen() && !Prompt.isOpen(overlay))
                || state.editing().isDrafting()
                || focusedControlNeeds(event)) {
            return;
        }
        Panel panel = state.commands().underPointer();
        for (Binding binding : bindings) {
            Command command = binding.command();
            if (binding.keys().match(event)
                    && (!overlay.isOpen() || command.menu() == CommandMenu.FILE)
                    && command.keyPanel()
                            .map(only -> only == panel && command.isEnabled())
                            .orElse(true)) {
                event.consume();
                // The letter that opens a card must not also land in the card's field.
                swallowTyped = true;
                Typing.end(scene);
                state.commands().runByKey(command);
                return;
            }
        }
    }

    private void typed(KeyEvent event) {
        if (swallowTyped) {
            swallowTyped = false;
            event.consume();
        }
    }

    private boolean focusedControlNeeds(KeyEvent event) {
        Node focused = scene.getFocusOwner();
        KeyCode code = event.getCode();
        if (focused instanceof TextInputControl) {
            // AltGr arrives as Ctrl+Alt.
            boolean shortcut = event.isShortcutDown() && !event.isAltDown();
            return !shortcut
                    || CONTROL_KEYS.contains(code)
                    || (TEXT_SHORTCUTS.contains(code) && (!event.isShiftDown() || code == KeyCode.Z));
        }
        // Lists and other controls use only plain keys and Shift.
        if (event.isShortcutDown() || event.isAltDown()) {
            return false;
        }
        if (focused instanceof TreeView<?> || focused instanceof ListView<?>) {
            boolean overStage = state.commands().underPointer() == Panel.STAGE && !focused.isHover();
            if ((code == KeyCode.UP || code == KeyCode.DOWN) && !overStage) {
                return true;
            }
        }
        // A control that was reached with Tab keeps the keys that operate it.
        return focused instanceof Control && focused.isFocusVisible() && CONTROL_KEYS.contains(code);
    }
}
