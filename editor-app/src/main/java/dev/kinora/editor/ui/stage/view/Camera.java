package dev.kinora.editor.ui.stage.view;

import dev.kinora.editor.edit.stage.Extent;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.state.Signal;
import dev.kinora.engine.Vec2;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Pans and zooms the stage. It keeps the whole stage in view until the user chooses another view. */
public final class Camera {
    /** Scrolling this many pixels doubles the zoom. */
    private static final double SCROLL_TO_DOUBLE = 160;

    private final EditorState state;
    private final Region panel;
    private final Signal changed = new Signal();
    private @Nullable Viewport chosen;
    private @Nullable Vec2 pointer;

    /** Whether the view takes in a screen round the origin too. It is decided on fitting, so that no drag moves the view. */
    private boolean roundOrigin;

    public Camera(EditorState state, Region panel) {
        this.state = state;
        this.panel = panel;
        state.opened().listen(this::fit);
        panel.widthProperty().subscribe((before, now) -> resized(now.doubleValue() - before.doubleValue(), 0));
        panel.heightProperty().subscribe((before, now) -> resized(0, now.doubleValue() - before.doubleValue()));
        panel.addEventHandler(ScrollEvent.SCROLL, this::scrolled);
        panel.addEventHandler(ZoomEvent.ZOOM, event -> zoomTo(view().zoom() * event.getZoomFactor()));
        panel.addEventHandler(MouseEvent.ANY, this::followPointer);
        Commands commands = state.commands();
        commands.get(Commands.ZOOM_IN).does(Panel.STAGE, () -> true, () -> zoomTo(view().stepIn()));
        commands.get(Commands.ZOOM_OUT).does(Panel.STAGE, () -> true, () -> zoomTo(view().stepOut()));
        commands.get(Commands.ZOOM_FIT).does(Panel.STAGE, () -> true, this::fit);
    }

    public Viewport view() {
        return chosen != null ? chosen : Viewport.fitting(workArea(), panel.getWidth(), panel.getHeight());
    }

    /** The stage, with a screen round the origin too if the nodes lie there. */
    Extent workArea() {
        Vec2 screen = state.editing().document().stage().screen();
        return new Extent(roundOrigin ? screen.times(-0.5f) : Vec2.ZERO, screen);
    }

    private void fit() {
        roundOrigin = Extent.liesRoundOrigin(state.editing().document());
        choose(null);
    }

    /** Fires when the user or the panel's size has changed the view. A change of the stage's size may change it too. */
    Signal changed() {
        return changed;
    }

    /** Zooms at the pointer, or at the middle while the pointer is elsewhere. */
    public void zoomTo(double zoom) {
        Vec2 middle = new Vec2((float) panel.getWidth() / 2, (float) panel.getHeight() / 2);
        choose(view().zoomed(zoom, pointer == null ? middle : pointer));
    }

    public void frame(Extent part) {
        choose(view().framing(part, panel.getWidth(), panel.getHeight()));
    }

    private void choose(@Nullable Viewport view) {
        chosen = view;
        changed.fire();
    }

    private void resized(double wider, double taller) {
        choose(chosen == null ? null : chosen.panned(wider / 2, taller / 2));
    }

    private void scrolled(ScrollEvent event) {
        if (event.isShortcutDown() || event.isControlDown()) {
            Vec2 at = new Vec2((float) event.getX(), (float) event.getY());
            choose(view().zoomed(view().zoom() * Math.pow(2, event.getDeltaY() / SCROLL_TO_DOUBLE), at));
        } else {
            choose(view().panned(event.getDeltaX(), event.getDeltaY()));
        }
        event.consume();
    }

    private void followPointer(MouseEvent event) {
        Vec2 now = new Vec2((float) event.getX(), (float) event.getY());
        if (event.getEventType().equals(MouseEvent.MOUSE_DRAGGED) && event.isMiddleButtonDown() && pointer != null) {
            choose(view().panned(now.x() - pointer.x(), now.y() - pointer.y()));
        }
        // A child's exit event bubbles up after the panel's own, so the event's type does not tell whether the pointer
        // is inside.
        pointer = panel.isHover() || event.isMiddleButtonDown() ? now : null;
    }
}
