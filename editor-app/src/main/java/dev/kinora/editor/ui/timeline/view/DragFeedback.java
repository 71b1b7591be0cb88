package dev.kinora.editor.ui.timeline.view;

import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Snapping;
import dev.kinora.editor.ui.kit.InspectorNames;
import dev.kinora.editor.ui.kit.gestures.Gesture;
import dev.kinora.internal.spec.ActionSpec;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a drag shows on top of the rows: a caption that names its result, and marks. */
public record DragFeedback(String caption, boolean refused, List<Mark> marks, boolean autoScrolls) {
    public static final DragFeedback NONE = of("");

    /** For a press whose drag and release do nothing. */
    public static final Gesture<DragFeedback> NO_GESTURE = pointer -> NONE;

    /** The kinds of mark, from back to front. */
    public enum Kind {
        /** The place that a dragged block will leave. */
        VACATED,
        /** A dragged block. */
        FLOATING,
        /** The line through all rows at a time that has been snapped to. */
        SNAP,
        /** Where something will be put between two others. */
        CARET,
        /** A selection box, or the outline of what will be wrapped. */
        FRAME
    }

    public record Mark(Kind kind, Box box, @Nullable ActionSpec action) {}

    public static DragFeedback of(String caption) {
        return new DragFeedback(caption, false, List.of(), true);
    }

    /** Feedback with this caption, or with the reason if the edit is refused. */
    public static DragFeedback of(Edit edit, String caption) {
        return edit instanceof Edit.Refused refusal
                ? new DragFeedback(InspectorNames.text(refusal.reason()), true, List.of(), true)
                : of(caption);
    }

    public DragFeedback with(Kind kind, Box box) {
        return with(List.of(new Mark(kind, box, null)));
    }

    public DragFeedback with(List<Mark> more) {
        return new DragFeedback(
                caption, refused, Stream.concat(marks.stream(), more.stream()).toList(), autoScrolls);
    }

    /** For a drag that must not scroll the view when the pointer leaves it. */
    public DragFeedback withoutAutoScroll() {
        return new DragFeedback(caption, refused, marks, false);
    }

    public DragFeedback with(Snapping.Snap snap, Layout layout) {
        return snap.match().isEmpty()
                ? this
                : with(
                        Kind.SNAP,
                        new Box(Math.rint(layout.axis().x(snap.match().getAsDouble())), 0, 1, layout.height()));
    }
}
