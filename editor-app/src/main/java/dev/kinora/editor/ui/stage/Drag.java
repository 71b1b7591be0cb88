package dev.kinora.editor.ui.stage;

import dev.kinora.editor.edit.stage.Aim;
import dev.kinora.editor.edit.stage.Viewport;

/** One drag on the stage, from the first move to the release. It makes at most one undo step. */
interface Drag {
    /** Shows what a release would give now, and returns the caption for the pointer, or the empty string. */
    String follow(Aim aim);

    void commit();

    void cancel();

    /** What the status line says. */
    String hint();

    /** Paints this drag's own guides. */
    default void paint(Pen pen, Aim aim, Viewport view) {}
}
