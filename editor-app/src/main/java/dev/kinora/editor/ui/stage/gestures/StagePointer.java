package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.DragTarget;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.Signal;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.stage.view.StageOptions;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import javafx.event.EventType;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Follows the pointer over the stage: it finds the grip beneath, and turns a press into a click or a drag. */
public final class StagePointer {
    private static final Texts TEXT = Texts.of(StagePointer.class);
    private static final double DRAG_PIXELS = 3;

    /** A press of the main button, at a point of the stage. */
    private record Press(Grip grip, Vec2 onStage, AnimationSpec animation, NodeTree nodes) {
        boolean isOn(Editing editing) {
            return animation.equals(editing.animation())
                    && nodes.equals(editing.document().nodes());
        }
    }

    /** A drag under way, as far as it has come. */
    public record Dragging(Drag drag, DragTarget aim, String caption) {}

    private record Keys(boolean shift, boolean alt, boolean shortcut) {}

    private final Region surface;
    private final StageView view;
    private final Signal changed = new Signal();
    private Keys keys = new Keys(false, false, false);
    private @Nullable Vec2 pointer;
    private @Nullable Grip hovered;
    private @Nullable Press press;
    private @Nullable Press clicked;
    private @Nullable Dragging dragging;
    private boolean panning;

    public StagePointer(Region surface, StageView view) {
        this.surface = surface;
        this.view = view;
        surface.addEventHandler(MouseEvent.ANY, this::handle);
        surface.sceneProperty().addListener((property, before, scene) -> {
            if (scene != null) {
                scene.addEventFilter(KeyEvent.ANY, this::handle);
            }
        });
        Refresher lookAgain = new Refresher(this::hover);
        view.changed().listen(() -> {
            if (pointer != null && press == null) {
                lookAgain.run();
            }
        });
    }

    /** Fires when the grip under the pointer or the drag may have changed. */
    public Signal changed() {
        return changed;
    }

    /** The grip under the pointer, or the one that is held. */
    public Optional<Grip> grip() {
        return Optional.ofNullable(press == null ? hovered : press.grip());
    }

    public Optional<Dragging> dragging() {
        return Optional.ofNullable(dragging);
    }

    private void handle(MouseEvent event) {
        Vec2 at = new Vec2((float) event.getX(), (float) event.getY());
        EventType<?> type = event.getEventType();
        boolean primary = event.getButton() == MouseButton.PRIMARY;
        boolean outside = type.equals(MouseEvent.MOUSE_EXITED) || !surface.contains(at.x(), at.y());
        keys = new Keys(event.isShiftDown(), event.isAltDown(), event.isShortcutDown());
        panning = event.isMiddleButtonDown();
        pointer = at;
        Editing editing = view.state().editing();
        // A key may have edited away what was pressed on, before the drag could start.
        if (press != null && dragging == null && !press.isOn(editing)) {
            press = null;
        }
        if (type.equals(MouseEvent.MOUSE_PRESSED) && primary) {
            press = new Press(
                    Grip.at(view, at, keys.shortcut()),
                    view.viewport().toStage(at),
                    editing.animation(),
                    editing.document().nodes());
        } else if (type.equals(MouseEvent.MOUSE_DRAGGED) && press != null) {
            dragTo(press, at);
        } else if (type.equals(MouseEvent.MOUSE_RELEASED) && primary && press != null) {
            release(press, event);
        }
        if (press == null) {
            pointer = outside ? null : at;
            hover();
        }
    }

    private void dragTo(Press from, Vec2 at) {
        if (dragging != null) {
            follow(dragging.drag(), from, at);
        } else if (PlaneGeometry.distance(view.viewport().toPanel(from.onStage()), at) >= DRAG_PIXELS) {
            from.grip().drag().ifPresent(drag -> follow(drag, from, at));
        }
    }

    private void follow(Drag drag, Press from, Vec2 at) {
        StageOptions options = view.options();
        DragTarget aim = new DragTarget(
                from.onStage(),
                view.viewport().toStage(at),
                view.viewport().zoom(),
                keys.shift(),
                keys.alt(),
                options.snap.get() ? options.gridSize.get() : 0);
        dragging = new Dragging(drag, aim, drag.follow(aim));
        view.state().hint().set(drag.hint());
        changed.fire();
    }

    private void release(Press released, MouseEvent event) {
        Dragging ended = dragging;
        press = null;
        dragging = null;
        if (ended == null) {
            // All of a double click goes to one grip, and not to a handle that its first half brought up.
            if (clicked == null
                    || event.getClickCount() < 2
                    || !clicked.isOn(view.state().editing())) {
                clicked = released;
            }
            clicked.grip().click(event);
        } else {
            clicked = null;
            ended.drag().commit();
        }
    }

    private void handle(KeyEvent event) {
        if (event.getEventType().equals(KeyEvent.KEY_TYPED)) {
            return;
        }
        // Some systems report the modifiers as they were before the key that the event is about.
        boolean down = event.getEventType().equals(KeyEvent.KEY_PRESSED);
        Keys before = keys;
        keys = new Keys(
                event.getCode() == KeyCode.SHIFT ? down : event.isShiftDown(),
                event.getCode() == KeyCode.ALT ? down : event.isAltDown(),
                event.isShortcutDown());
        if (dragging != null && press != null && pointer != null) {
            event.consume();
            if (event.getCode() == KeyCode.ESCAPE) {
                dragging.drag().cancel();
                dragging = null;
                press = null;
                hover();
            } else if (!keys.equals(before)) {
                follow(dragging.drag(), press, pointer);
            }
        }
    }

    private void hover() {
        if (press != null) {
            return;
        }
        Grip before = hovered;
        hovered = pointer == null || panning ? null : Grip.at(view, pointer, keys.shortcut());
        if (hovered != null) {
            surface.setCursor(hovered.cursor());
            view.state().hint().set(hovered.hint());
        } else if (panning) {
            surface.setCursor(Cursor.CLOSED_HAND);
            view.state().hint().set(TEXT.get("drag.pan"));
        }
        if (!lookOf(before).equals(lookOf(hovered))) {
            changed.fire();
        }
    }

    /** What a grip lights up. The guides need no repaint while this stays the same. */
    private static Optional<?> lookOf(@Nullable Grip grip) {
        if (grip instanceof GizmoGrip gizmo) {
            return Optional.of(gizmo.handle());
        } else if (grip instanceof PathGrip path) {
            return Optional.of(path.handle());
        }
        return grip == null ? Optional.empty() : grip.outlined();
    }
}
