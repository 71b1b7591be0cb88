package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.event.EventHandler;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Turns the pointer's events into hovering, clicks and drags. */
public final class PointerInput {
    private static final double DRAG_THRESHOLD = 4;
    private static final double SCROLL_PER_PIXEL = 0.25;
    private static final double MAX_SCROLL_STEP = 30;

    private final Region surface;
    private final TimelineView view;
    private final GestureChooser presses;
    private final HoverFeedback cues;
    private final EventHandler<KeyEvent> keys = this::key;
    private final AnimationTimer edgeScroll = new AnimationTimer() {
        @Override
        public void handle(long now) {
            scrollAtEdge();
        }
    };
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private Gesture gesture = Gesture.NONE;
    private Pointer pointer = new Pointer(0, 0, false, false, false);
    private @Nullable Pointer press;
    private boolean dragging;

    public PointerInput(Region surface, TimelineView view, GestureChooser presses, HoverFeedback cues) {
        this.surface = surface;
        this.view = view;
        this.presses = presses;
        this.cues = cues;
        surface.setOnMouseMoved(event -> cues.hover(Pointer.of(event)));
        surface.setOnMouseExited(event -> cues.hover(null));
        surface.setOnMousePressed(this::pressed);
        surface.setOnMouseDragged(this::dragged);
        surface.setOnMouseReleased(this::released);
    }

    /** Whether a button is held. */
    public ObservableBooleanValue busy() {
        return busy;
    }

    private void pressed(MouseEvent event) {
        if (press != null) {
            gesture.cancel();
            end();
        } else if (event.getButton() != MouseButton.SECONDARY && !event.isPopupTrigger()) {
            pointer = Pointer.of(event);
            press = pointer;
            busy.set(true);
            cues.show(DragFeedback.NONE, pointer);
            surface.getScene().addEventFilter(KeyEvent.ANY, keys);
            gesture = presses.press(event);
        }
    }

    private void dragged(MouseEvent event) {
        if (press == null) {
            return;
        }
        pointer = Pointer.of(event);
        dragging |= Math.hypot(pointer.x() - press.x(), pointer.y() - press.y()) >= DRAG_THRESHOLD;
        if (dragging) {
            follow();
            if (gesture.scrolls()) {
                edgeScroll.start();
            }
        }
    }

    private void follow() {
        cues.show(gesture.drag(pointer), pointer);
    }

    private void scrollAtEdge() {
        boolean onRuler = press == null || GestureChooser.scrubs(press);
        double right = beyond(pointer.x(), TimeAxis.LEFT, surface.getWidth() - Layout.ROW_HEIGHT / 2);
        double down = onRuler ? 0 : beyond(pointer.y(), Layout.RULER_HEIGHT, surface.getHeight() - Layout.BLOCK_MARGIN);
        double start = view.axis().start();
        double scroll = view.scroll();
        if (right != 0 || down != 0) {
            view.scrollBy(right, down);
        }
        if (view.axis().start() == start && view.scroll() == scroll) {
            edgeScroll.stop();
        } else {
            follow();
        }
    }

    private static double beyond(double value, double low, double high) {
        double distance = value < low ? value - low : Math.max(0, value - high);
        return Math.signum(distance) * Math.min(MAX_SCROLL_STEP, Math.ceil(Math.abs(distance) * SCROLL_PER_PIXEL));
    }

    private void released(MouseEvent event) {
        if (press != null) {
            try {
                if (dragging) {
                    gesture.release();
                } else {
                    gesture.click();
                }
            } finally {
                end();
            }
        }
        cues.hover(surface.contains(event.getX(), event.getY()) ? Pointer.of(event) : null);
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            gesture.cancel();
            end();
            event.consume();
        } else if (dragging && event.getCode().isModifierKey()) {
            pointer = pointer.after(event);
            follow();
            event.consume();
        }
    }

    private void end() {
        surface.getScene().removeEventFilter(KeyEvent.ANY, keys);
        edgeScroll.stop();
        gesture = Gesture.NONE;
        press = null;
        dragging = false;
        cues.clear();
        busy.set(false);
    }
}
