package dev.kinora.editor.ui.files;

import java.util.function.Supplier;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.input.InputEvent;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/**
 * Keeps input from the window while a dialog is open. On Linux, JavaFX does that by fixing the window's size, which makes
 * the window manager un-maximise it. So a maximised window gets a dialog that is not modal, and drops its own input.
 */
record ModalOwner(Stage stage) {
    private static final class EventBlocker implements EventHandler<Event> {
        @Override
        public void handle(Event event) {
            event.consume();
        }
    }

    /** Whether the dialog may leave the blocking to JavaFX. */
    boolean allowsModal() {
        return !(stage.isMaximized() && System.getProperty("os.name").equals("Linux"));
    }

    /** Runs {@code dialog}, which shows a dialog and waits for the answer, with the window's input blocked. */
    <T> T blockedDuring(Supplier<T> dialog) {
        if (allowsModal()) {
            return dialog.get();
        }
        // A dialog may open over another, and each removes only its own filter.
        EventHandler<Event> blocker = new EventBlocker();
        stage.addEventFilter(InputEvent.ANY, blocker);
        stage.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, blocker);
        try {
            return dialog.get();
        } finally {
            stage.removeEventFilter(InputEvent.ANY, blocker);
            stage.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, blocker);
        }
    }
}
