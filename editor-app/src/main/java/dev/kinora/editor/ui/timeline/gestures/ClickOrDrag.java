package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.ui.timeline.view.DragFeedback;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A press whose click and drag have nothing in common, so that it does nothing until it is known to be one of them. */
final class ClickOrDrag implements Gesture {
    private final Runnable click;
    private final Supplier<Gesture> startDrag;
    private @Nullable Gesture drag;

    ClickOrDrag(Runnable click, Supplier<Gesture> startDrag) {
        this.click = click;
        this.startDrag = startDrag;
    }

    @Override
    public DragFeedback drag(Pointer pointer) {
        if (drag == null) {
            drag = startDrag.get();
        }
        return drag.drag(pointer);
    }

    @Override
    public void release() {
        if (drag != null) {
            drag.release();
        }
    }

    @Override
    public void click() {
        click.run();
    }

    @Override
    public void cancel() {
        if (drag != null) {
            drag.cancel();
        }
    }

    @Override
    public boolean scrolls() {
        return drag == null || drag.scrolls();
    }
}
