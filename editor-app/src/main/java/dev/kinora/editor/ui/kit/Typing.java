package dev.kinora.editor.ui.kit;

import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;

/** Makes what has been typed without Enter count, before the document is saved, closed or otherwise acted on. */
public final class Typing {
    private static final EventType<Event> END = new EventType<>("KINORA_TYPING_END");

    private Typing() {}

    /** For a field that does not take its entry at the moment when it loses the focus. */
    public static void onEnd(TextInputControl field, Runnable takeEntry) {
        field.addEventHandler(END, event -> takeEntry.run());
    }

    /** Leaves the field that is being typed in, if there is one. Its entry is in the document when this returns. */
    public static void end(Scene scene) {
        Node focused = scene.getFocusOwner();
        if (focused instanceof TextInputControl) {
            focused.fireEvent(new Event(END));
            if (focused.equals(scene.getFocusOwner())) {
                scene.getRoot().requestFocus();
            }
        }
    }
}
