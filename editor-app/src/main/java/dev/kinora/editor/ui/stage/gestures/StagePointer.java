package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.DragInput;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.Signal;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.gestures.ClickOrDrag;
import dev.kinora.editor.ui.kit.gestures.Gesture;
import dev.kinora.editor.ui.kit.gestures.GestureTracker;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.NodeTree;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Runs the stage's gestures, and finds the target under the pointer between them. */
public final class StagePointer extends GestureTracker<Optional<StagePointer.Dragging>> {
    private static final double DRAG_PIXELS = 3;

    /** A pressed target, with the animation and nodes that it was found in. */
    private record Pressed(StageTarget target, AnimationSpec animation, NodeTree nodes) {
        /** A key may edit the target away while the button is down. */
        boolean isCurrent(Editing editing) {
            return animation.equals(editing.animation())
                    && nodes.equals(editing.document().nodes());
        }
    }

    /** A drag under way, with its latest input and caption. */
    public record Dragging(StageGesture gesture, DragInput input, String caption) {}

    private final StageView view;
    private final Editing editing;
    private final Signal changed = new Signal();
    private @Nullable Pointer hoverPoint;
    private @Nullable StageTarget target;
    private @Nullable Pressed clicked;
    private Optional<Dragging> dragging = Optional.empty();
    private boolean pressed;
    private boolean panning;

    public StagePointer(Region surface, StageView view) {
        super(surface, DRAG_PIXELS);
        this.view = view;
        editing = view.state().editing();
        surface.addEventFilter(MouseEvent.ANY, event -> panning = event.isMiddleButtonDown());
        view.changed().listen(new Refresher(() -> {
            if (hoverPoint != null && !pressed) {
                hover(hoverPoint);
            }
        }));
    }

    /** Fires when the target or the drag may have changed. */
    public Signal changed() {
        return changed;
    }

    /** The target under the pointer, or the pressed one during a gesture. */
    public Optional<StageTarget> target() {
        return Optional.ofNullable(target);
    }

    public Optional<Dragging> dragging() {
        return dragging;
    }

    @Override
    protected boolean startsGesture(MouseEvent press) {
        return press.getButton() == MouseButton.PRIMARY;
    }

    @Override
    protected Gesture<Optional<Dragging>> choose(MouseEvent event) {
        pressed = true;
        target = StageTarget.at(view, pointer().point(), pointer().shortcut());
        Pressed press =
                new Pressed(target, editing.animation(), editing.document().nodes());
        Vec2 from = view.viewport().toStage(pointer().point());
        return new ClickOrDrag<>(release -> click(press, release), () -> startDrag(press, from));
    }

    private void click(Pressed press, MouseEvent release) {
        if (press.isCurrent(editing)) {
            // Both clicks of a double click go to one target, even if the first made a handle appear over it.
            if (clicked == null || release.getClickCount() < 2 || !clicked.isCurrent(editing)) {
                clicked = press;
            }
            clicked.target().click(release);
        }
    }

    private Gesture<Optional<Dragging>> startDrag(Pressed press, Vec2 from) {
        clicked = null;
        Optional<StageGesture> gesture =
                press.isCurrent(editing) ? press.target().startDrag(from) : Optional.empty();
        return gesture.isPresent() ? gesture.get() : at -> Optional.empty();
    }

    @Override
    protected void show(Optional<Dragging> feedback, Pointer at) {
        dragging = feedback;
        changed.fire();
    }

    @Override
    protected void ended() {
        pressed = false;
        dragging = Optional.empty();
        hover(surface.contains(pointer().x(), pointer().y()) ? pointer() : null);
        changed.fire();
    }

    @Override
    protected void hover(@Nullable Pointer at) {
        Optional<?> before = highlight();
        hoverPoint = at;
        target = at == null || panning ? null : StageTarget.at(view, at.point(), at.shortcut());
        if (target != null) {
            surface.setCursor(target.cursor());
            view.state().hint().set(target.hint());
        } else if (panning) {
            surface.setCursor(Cursor.CLOSED_HAND);
            view.state().hint().set(StageTarget.TEXT.get("drag.pan"));
        }
        if (!before.equals(highlight())) {
            changed.fire();
        }
    }

    /** The handle or node that the target highlights. The guides need no repaint while this stays the same. */
    private Optional<?> highlight() {
        if (target instanceof GizmoTarget gizmo) {
            return Optional.of(gizmo.handle());
        }
        return target instanceof PathTarget path ? Optional.of(path.handle()) : target().flatMap(StageTarget::outlined);
    }
}
