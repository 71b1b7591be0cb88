package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.layout.Snapping;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.EditorState;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Where the pointer is on the timeline, and which keys are held. */
record Pointer(double x, double y, boolean shift, boolean shortcut, boolean alt) {
    static Pointer of(MouseEvent event) {
        return new Pointer(event.getX(), event.getY(), event.isShiftDown(), event.isShortcutDown(), event.isAltDown());
    }

    /** The same place after a key has gone down or up. Some systems report the modifiers as they were before it. */
    Pointer after(KeyEvent event) {
        boolean down = event.getEventType().equals(KeyEvent.KEY_PRESSED);
        KeyCode key = event.getCode();
        return new Pointer(
                x,
                y,
                key == KeyCode.SHIFT ? down : shift,
                (key == KeyCode.CONTROL || key == KeyCode.COMMAND) ? down : shortcut,
                key == KeyCode.ALT ? down : alt);
    }

    boolean ripples(EditorState state) {
        return state.ripple().get() != shift;
    }

    Snapping.Snap snap(Snapping snapping, double start, double length, TimeAxis axis) {
        return alt ? Snapping.free(start) : snapping.snap(start, length, axis);
    }
}
