package dev.kinora.editor.ui.files;

import dev.kinora.editor.state.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** Knows whether the user is working in the editor's window, and so whether a dialog may take the keyboard. */
public final class WindowFocus {
    private final Window window;
    private final Signal returned = new Signal();
    private final List<Object> waits = new ArrayList<>();
    private boolean present;
    private boolean dialogOpen;

    public WindowFocus(Window window) {
        this.window = window;
        window.focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                arrive();
            } else {
                present = false;
            }
        });
        // Without a window manager these come with no focus, as does a request to close from the task bar.
        List.of(MouseEvent.MOUSE_RELEASED, KeyEvent.KEY_PRESSED, WindowEvent.WINDOW_CLOSE_REQUEST)
                .forEach(type -> window.addEventFilter(type, event -> arrive()));
        window.addEventFilter(WindowEvent.WINDOW_HIDDEN, event -> endWaits());
    }

    /** Notes that the user has turned to the window. */
    private void arrive() {
        if (!present && !dialogOpen) {
            present = true;
            Platform.runLater(() -> {
                if (waits.isEmpty()) {
                    returned.fire();
                } else {
                    endWaits();
                }
            });
        }
    }

    /** Takes what shows a dialog and waits. Any other dialog waits until the user has answered that one. */
    <T> T duringDialog(Supplier<T> dialog) {
        present = false;
        dialogOpen = true;
        try {
            return dialog.get();
        } finally {
            dialogOpen = false;
            arrive();
        }
    }

    boolean isPresent() {
        return present;
    }

    /** Fires when the user comes back to the window and no dialog is waiting for them. */
    Signal returned() {
        return returned;
    }

    /** Handles events until the user is at the window. Returns false if it has closed instead. */
    boolean await() {
        while (!present && window.isShowing()) {
            Object wait = new Object();
            waits.add(wait);
            Platform.enterNestedEventLoop(wait);
        }
        return window.isShowing();
    }

    private void endWaits() {
        List<Object> ended = List.copyOf(waits);
        waits.clear();
        ended.forEach(wait -> Platform.exitNestedEventLoop(wait, null));
    }
}
