package dev.kinora.editor.ui.kit.gestures;

import dev.kinora.engine.Vec2;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Where the pointer is in a panel, and which modifier keys are down. */
public record Pointer(double x, double y, boolean shift, boolean shortcut, boolean alt) {
    public static Pointer of(MouseEvent event) {
        return new Pointer(event.getX(), event.getY(), event.isShiftDown(), event.isShortcutDown(), event.isAltDown());
    }

    public Vec2 point() {
        return new Vec2((float) x, (float) y);
    }

    /** The same place after a key has gone down or up. Some systems report the modifiers as they were before the event. */
    Pointer after(KeyEvent event) {
        boolean down = event.getEventType().equals(KeyEvent.KEY_PRESSED);
        KeyCode key = event.getCode();
        boolean control = key == KeyCode.CONTROL || key == KeyCode.COMMAND;
        return new Pointer(
                x, y, key == KeyCode.SHIFT ? down : shift, control ? down : shortcut, key == KeyCode.ALT ? down : alt);
    }
}
