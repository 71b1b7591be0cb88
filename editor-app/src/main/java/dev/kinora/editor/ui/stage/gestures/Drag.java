package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.DragTarget;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.ui.stage.view.GuideCanvas;

/** One drag on the stage, from the first move to the release. It makes at most one undo step. */
public interface Drag {
    /** Shows what a release would give now, and returns the caption for the pointer, or the empty string. */
    String follow(DragTarget aim);

    void commit();

    void cancel();

    /** What the status line says. */
    String hint();

    /** Paints this drag's own guides. */
    default void paint(GuideCanvas pen, DragTarget aim, Viewport view) {}
}
