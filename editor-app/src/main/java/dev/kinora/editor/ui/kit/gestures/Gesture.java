package dev.kinora.editor.ui.kit.gestures;

import javafx.scene.input.MouseEvent;

/**
 * What one press of the pointer does. It ends with exactly one of {@link #click}, {@link #commit} and {@link #cancel}.
 *
 * @param <F> the feedback that the panel shows during a drag
 */
public interface Gesture<F> {
    /** Shows what a release here would give. It is called again when the pointer moves or a modifier key changes. */
    F drag(Pointer pointer);

    /** Ends a press that never became a drag. */
    default void click(MouseEvent release) {}

    /** Ends a drag and keeps its result. */
    default void commit() {}

    /** Takes back what the drag has changed, if there was one. */
    default void cancel() {}
}
