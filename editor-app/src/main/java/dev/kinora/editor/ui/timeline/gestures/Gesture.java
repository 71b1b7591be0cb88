package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.ui.timeline.view.DragFeedback;

/** What one press of the pointer does until it is released. */
interface Gesture {
    /** A press that does nothing more. */
    Gesture NONE = pointer -> DragFeedback.NONE;

    /** Follows the pointer, once it has moved far enough to be no click. */
    DragFeedback drag(Pointer pointer);

    /** Ends a drag. */
    default void release() {}

    /** Ends a press that never became a drag. */
    default void click() {}

    default void cancel() {}

    /** Whether the view scrolls when the pointer leaves it. */
    default boolean scrolls() {
        return true;
    }
}
