package dev.kinora.editor.ui.kit.gestures;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ChangeListener;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Runs a panel's gestures. A press picks one {@link Gesture}, which is a click unless the pointer moves far enough to
 * make it a drag. Esc cancels it, and so does the window's losing the focus, after which no release may come.
 *
 * @param <F> the feedback that the panel shows during a drag
 */
public abstract class GestureTracker<F> {
    private record Press(Pointer at, MouseButton button, Scene scene, Window window) {}

    protected final Region surface;
    private final double dragThreshold;
    private final EventHandler<KeyEvent> keyFilter = this::key;
    private final ChangeListener<Boolean> focusListener = (property, before, focused) -> {
        if (!focused) {
            cancel();
        }
    };
    private Pointer pointer = new Pointer(0, 0, false, false, false);
    private @Nullable Press press;
    private @Nullable Gesture<F> gesture;
    private boolean dragging;

    /** A press becomes a drag once the pointer is {@code dragThreshold} pixels from it. */
    protected GestureTracker(Region surface, double dragThreshold) {
        this.surface = surface;
        this.dragThreshold = dragThreshold;
        surface.addEventHandler(MouseEvent.ANY, this::mouse);
    }

    /** Whether a press of this button starts a gesture. */
    protected abstract boolean startsGesture(MouseEvent press);

    protected abstract Gesture<F> choose(MouseEvent press);

    /** Shows a drag's latest feedback. */
    protected abstract void show(F feedback, Pointer at);

    /** Removes what a gesture showed, however it ended. */
    protected abstract void ended();

    /** Follows the pointer while there is no gesture. It is null when outside the panel. */
    protected abstract void hover(@Nullable Pointer at);

    /** Called when another button goes down during a gesture. */
    protected void otherButtonPressed() {}

    protected final Pointer pointer() {
        return pointer;
    }

    private void mouse(MouseEvent event) {
        EventType<?> type = event.getEventType();
        // These come from the panel's children, and do not tell whether the pointer is over the panel.
        if (type.equals(MouseEvent.MOUSE_ENTERED_TARGET) || type.equals(MouseEvent.MOUSE_EXITED_TARGET)) {
            return;
        }
        boolean moved = event.getX() != pointer.x() || event.getY() != pointer.y();
        pointer = Pointer.of(event);
        if (type.equals(MouseEvent.MOUSE_PRESSED)) {
            pressed(event);
        } else if (press != null && type.equals(MouseEvent.MOUSE_DRAGGED)) {
            dragFrom(press.at());
        } else if (press != null && type.equals(MouseEvent.MOUSE_RELEASED) && event.getButton() == press.button()) {
            // While the window is busy, the system drops moves of the pointer, the last one too.
            if (moved) {
                dragFrom(press.at());
            }
            end(dragging ? Gesture::commit : clicked -> clicked.click(event));
        }
        if (press == null) {
            hover(!type.equals(MouseEvent.MOUSE_EXITED) && surface.contains(pointer.x(), pointer.y()) ? pointer : null);
        }
    }

    private void dragFrom(Pointer start) {
        dragging |= Math.hypot(pointer.x() - start.x(), pointer.y() - start.y()) >= dragThreshold;
        follow();
    }

    private void pressed(MouseEvent event) {
        if (press != null && event.getButton() != press.button()) {
            otherButtonPressed();
        } else if (startsGesture(event)) {
            // A gesture is still open here only if its release never arrived.
            cancel();
            Scene scene = surface.getScene();
            press = new Press(pointer, event.getButton(), scene, scene.getWindow());
            press.scene().addEventFilter(KeyEvent.ANY, keyFilter);
            press.window().focusedProperty().addListener(focusListener);
            gesture = choose(event);
        }
    }

    /** Brings a drag up to date, as after the panel has scrolled under the pointer. */
    protected final void follow() {
        if (dragging && gesture != null) {
            show(gesture.drag(pointer), pointer);
        }
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            cancel();
        } else if (dragging && !event.getEventType().equals(KeyEvent.KEY_TYPED)) {
            event.consume();
            if (event.getCode().isModifierKey()) {
                pointer = pointer.after(event);
                follow();
            }
        }
    }

    protected final void cancel() {
        end(Gesture::cancel);
    }

    /** Stops tracking first, since a click may open a dialog that takes the focus. */
    private void end(Consumer<Gesture<F>> ending) {
        if (press == null) {
            return;
        }
        Optional<Gesture<F>> last = Optional.ofNullable(gesture);
        press.scene().removeEventFilter(KeyEvent.ANY, keyFilter);
        press.window().focusedProperty().removeListener(focusListener);
        press = null;
        gesture = null;
        dragging = false;
        try {
            last.ifPresent(ending);
        } finally {
            ended();
        }
    }
}
