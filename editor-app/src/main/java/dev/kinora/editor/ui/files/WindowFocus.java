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
    private boolean active;
    private boolean dialogOpen;

    public WindowFocus(Window window) {
        this.window = window;
        window.focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                activate();
            } else {
                active = false;
            }
        });
        // These also count as activity: they arrive without focus when there is no window manager, or when the window
        // is closed from the task bar.
        List.of(MouseEvent.MOUSE_RELEASED, KeyEvent.KEY_PRESSED, WindowEvent.WINDOW_CLOSE_REQUEST)
                .forEach(type -> window.addEventFilter(type, event -> activate()));
        window.addEventFilter(WindowEvent.WINDOW_HIDDEN, event -> endWaits());
    }

    /** Notes that the user is working in the window. */
    private void activate() {
        if (!active && !dialogOpen) {
            active = true;
            Platform.runLater(() -> {
                if (waits.isEmpty()) {
                    returned.fire();
                } else {
                    endWaits();
                }
            });
        }
    }

    /** Runs {@code dialog}, which shows a dialog and waits for the answer. Other dialogs wait until it closes. */
    <T> T duringDialog(Supplier<T> dialog) {
        active = false;
        dialogOpen = true;
        try {
            return dialog.get();
        } finally {
            dialogOpen = false;
            activate();
        }
    }

    boolean isActive() {
        return active;
    }

    /** Fires when the user comes back to the window and no dialog is waiting for them. */
    Signal returned() {
        return returned;
    }

    /** Handles events until the user is at the window. Returns false if it has closed instead. */
    boolean await() {
        while (!active && window.isShowing()) {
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
